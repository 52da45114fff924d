"""Lists that are read without a question."""

import pytest

from tiltyard import Player
from tiltyard.files.lists.reading import read_text


def read(text):
    players = read_text(text).players
    return "; ".join(" ".join(str(p) for p in (one.title, one.name, one.rating) if p) for one in players)


def names(text):
    return [player.name for player in read_text(text).players]


@pytest.mark.parametrize(
    "line",
    [
        *[
            "Anna 1850 (paid)",
            "Anna 1850 ✅",
            "Anna 1850✅",
            "Anna 1850 ✔️",
            "Anna 1850 paid",
            "Anna 1850 👍🏽",
        ],
        *["Anna 1850 - paid £5", "Anna, 1850, paid", "Anna (1850) bezahlt", "✅ Anna 1850", "Anna ✅ 1850"],
        *["Anna Elo 1850", "Anna (Elo 1850)", "Anna, Elo: 1850", "Anna 1850 Elo", "Anna [FIDE 1850]"],
        *["Anna 1850P12", "Anna 1850/12", "Anna 1850-42", "Anna DWZ 1850-42", "Anna 1850 (12)", "Anna 1850?"],
        *[
            "Anna ~1850",
            "Anna ca. 1850",
            "Anna 1850.",
            "Anna=1850",
            "Anna = 1850",
            "Anna-1850",
            "Anna 1850 F",
        ],
        *["1-Anna 1850", "1 - Anna - 1850", "1️⃣ Anna 1850", "🔟Anna 1850", "1️⃣2️⃣ Anna 1850", "① Anna 1850"],
        *["(1) Anna 1850", "1.- Anna 1850", "1.Anna 1850", "#1 Anna 1850", "[x] Anna 1850", "-Anna 1850"],
        *["\u202aAnna 1850\u202c", "\u2068Anna\u2069 \u200f1850", "Anna\u00a01850", "Anna (paid) 1850"],
    ],
)
def test_a_rated_line(line):
    assert read_text(line).players == [Player("Anna", 1850)]


@pytest.mark.parametrize(
    "text",
    [
        "1850 Anna Ito\n1700 Ben Roy\nCleo Tarn",
        "1. 1850 Anna Ito\n2. 1700 Ben Roy\n3. Cleo Tarn",
        "(1850) Anna Ito\n(1700) Ben Roy\nCleo Tarn",
        "1850 - Anna Ito ✅\n1700 - Ben Roy\nCleo Tarn",
        "Friday blitz\n1. Anna Ito\t1850\n2. Ben Roy\t1700\n3. Cleo Tarn\t",
        "Name,Rating\n1. Anna Ito,1850 (est)\n2. Ben Roy,1700\n3. Cleo Tarn,",
        "a) Anna Ito 1850\nb) Ben Roy 1700 (provisional)\nc) Cleo Tarn",
        "1850\tAnna Ito\n1700\tBen Roy\n\tCleo Tarn",
        "1850, Anna Ito\n1700, Ben Roy\nCleo Tarn",
        "1-Anna Ito 1850\n2-Ben Roy 1700\n3-Cleo Tarn\n4-",
        "1: Anna Ito 1850\n2: Ben Roy 1700\n3: Cleo Tarn ✅",
        "01 Anna Ito 1850\n02 Ben Roy 1700\n04 Cleo Tarn (paid)",
        "1️⃣ Anna Ito 1850\n2️⃣ Ben Roy 1700\n3️⃣ Cleo Tarn (unrated)\n4️⃣",
        "*Friday blitz*\n7pm at the library\n\n1. Anna Ito 1850\n2. Ben Roy 1700\n3. Cleo Tarn",
        "♟️ Kings Head ♟️\nSat 12 Dec, 19:00\nEntry 500\nAdd your name\n1) Anna Ito 1850\n"
        "2) Ben Roy 1700\n3) Cleo Tarn",
        "Spring Open 2026\n- Anna Ito 1850\n- Ben Roy 1700\n- Cleo Tarn UNR",
        "Name of the player\nAnna Ito 1850\nBen Roy 1700\nCleo Tarn",
        "Nom;Prénom;Elo\nIto;Anna;1850 F\nRoy;Ben;1700 N\nTarn;Cleo;NC",
        "Apellidos,Nombre,ELO FIDE\nIto,Anna,1850\nRoy,Ben,1700\nTarn,Cleo,0",
        "Nome;Sobrenome;Rating CBX\nAnna;Ito;1850\nBen;Roy;1700\nCleo;Tarn;",
        "Nombre del jugador,Teléfono,Elo actual\nAnna Ito,600111222,1850\nBen Roy,600111333,1700\n"
        "Cleo Tarn,,",
        "Nom du joueur;Nom du parent;Classement Elo\nAnna Ito;Rei Ito;1850\nBen Roy;Al Roy;1700\n"
        "Cleo Tarn;Jo Tarn;",
        "Parent's name,Child's full name,Rating (if any)\nRei Ito,Anna Ito,1850\nAl Roy,Ben Roy,1700\n"
        "Jo,Cleo Tarn,none",
        "Name (parent),Name (player),Current rating\nRei Ito,Anna Ito,1850\nAl Roy,Ben Roy,1700\n"
        "Jo,Cleo Tarn,",
        "Parent First Name,Parent Last Name,Student First Name,Student Last Name,USCF\n"
        "Rei,Ito,Anna,Ito,1850\nAl,Roy,Ben,Roy,1700\nJo,Tarn,Cleo,Tarn,",
        "School name,Student name,Rating band,Rating\nNorth,Anna Ito,A,1850\nSouth,Ben Roy,B,1700\n"
        "West,Cleo Tarn,C,",
        "Full name,First name,Last name,Elo\nAnna Ito,Anna,Ito,1850\nBen Roy,Ben,Roy,1700\n"
        "Cleo Tarn,Cleo,Tarn,",
        "Name,Lichess username,Rating,Fee,Room\nAnna Ito,ai,1850,500,101\nBen Roy,br,1700,250,230\n"
        "Cleo Tarn,c,,500,",
        "No.\tName\tRtgI\tRtgN\n1\tAnna Ito\t1850\t1880\n2\tBen Roy\t0\t1700\n3\tCleo Tarn\t0\t0",
        "Name,FIDE rating,National rating\nAnna Ito,1850,1900\nBen Roy,,1700\nCleo Tarn,,",
        "Name;Vorname;DWZ\nIto;Anna;1850-42\nRoy;Ben;1700 - 7\nTarn;Cleo;-----",
        "Name,Rating,,Name,Rating\nAnna Ito,1850,,Cleo Tarn,\nBen Roy,1700,,,",
        "No,Elo,Name,No,Elo,Name\n1,1850,Anna Ito,3,,Cleo Tarn\n2,1700,Ben Roy,,,",
        "Name,Rating\nAnna Ito,1850\n\nRating,Name\n1700,Ben Roy\n,Cleo Tarn",
        "Name,Club\nAnna Ito (1850),North\nBen Roy (1700),South\nCleo Tarn,North",
        "Club,Name,Rating\nNorth,Anna Ito,1850\nBen Roy 1700\nSouth,Cleo Tarn,",
        "1\tAnna Ito\tJPN\t1850\n2\tBen Roy\tIND\t1700\n3\tCleo Tarn\tENG\t0",
        "1   Anna Ito    JPN  1850\n2   Ben Roy     IND  1700\n3   Cleo Tarn   ENG",
        "Torneo del sábado\nApúntate aquí 👇\n1- Anna Ito 1850\n2- Ben Roy 1700\n3- Cleo Tarn pagado",
        "1. @Anna Ito 1850\n2. ~ Ben Roy 1700\n3. *Cleo Tarn*\n4. ___\n5. ...",
        "1Anna Ito 1850 pts\n2ª Ben Roy 1700 (FIDE)\n3_ Cleo Tarn (pd)",
        "Anna Ito ..... 1850\nBen Roy -> 1700\nCleo Tarn 0",
        "1850 Anna Ito\n1700 Ben Roy\nunrated Cleo Tarn",
        "Votre nom;Votre prénom;Classement\nIto;Anna;1850\nRoy;Ben;1700\nTarn;Cleo;aucun",
        "Nombre;Apellido 1;Elo;Año\nAnna;Ito;1850;2010\nBen;Roy;1700;1999\nCleo;Tarn;no tengo;2001",
        "Enxadrista;Rating;Ano de nascimento\nAnna Ito;1850;2010\nBen Roy;1700;1999\nCleo Tarn;;2001",
        "№;Ф.И.О.;Г.р.;Рейтинг\n1;Anna Ito;2014;1850\n2;Ben Roy;2012;1700\n3;Cleo Tarn;2011;",
        "No.\tNombre\tFIDE\tEloN\n1\tAnna Ito\t1850\t1880\n2\tBen Roy\t0\t1700\n3\tCleo Tarn\t0\t0",
        "Title,Player name for the event,Grade\nMrs,Anna Ito,1850\nMr,Ben Roy,1700\nMs,Cleo Tarn,",
        "Name,Rating,Playing up?\nAnna Ito,1850,No\nBen Roy,1700,Yes\nCleo Tarn,,No",
        "U10:\nAnna Ito 1850\nU12:\nBen Roy 1700\nGirls:\nCleo Tarn",
        "No.,Name,Rating\nGroup A,,\n1,Anna Ito,1850\n2,Ben Roy,1700\nGroup B,,\n1,Cleo Tarn,\n,Average,1775",
    ],
)
def test_the_same_three_players(text):
    assert read(text) == "Anna Ito 1850; Ben Roy 1700; Cleo Tarn"
    assert names(text) == ["Anna Ito", "Ben Roy", "Cleo Tarn"]


@pytest.mark.parametrize(
    "text",
    [
        "GM Lou Voss 2410\nWFM Ina Pell 2050\nHal Moor",
        "1. GM Lou Voss (2410)\n2. wfm Ina Pell (2050)\n3. Hal Moor",
        "гм Lou Voss 2410\nMFF Ina Pell 2050\nHal Moor",
        "Nr\t\tNom\tElo\n1\tg\tLou Voss\t2410 F\n2\tff\tIna Pell\t2050 F\n3\t\tHal Moor\t",
        "Lou Voss (GM) 2410\nIna Pell WFM 2050\nHal Moor",
        "Name,Rating\nGM Lou Voss,2410\nWFM Ina Pell,2050\nHal Moor,",
        "No.\t\t\tName\tRtg\n1\t\tGM\tLou Voss\t2410\n2\t\tWFM\tIna Pell\t2050\n3\t\t\tHal Moor\t0",
        "No.\t\tName\tElo\n1\tгм\tLou Voss\t2410\n2\tMFF\tIna Pell\t2050\n3\t\tHal Moor\t0",
        "GM\tLou Voss\t2410\nWFM\tIna Pell\t2050\n\tHal Moor\t",
        "1;GM;Lou Voss;2410\n2;WFM;Ina Pell;2050\n3;;Hal Moor;",
        "GM, Lou Voss, 2410\nWFM, Ina Pell, 2050\nHal Moor",
        "No.  Tit  Name       Rtg\n1    GM   Lou Voss   2410\n2    WFM  Ina Pell   2050\n3         Hal Moor",
        "No.       Name       Rtg\n1    GM   Lou Voss   2410\n2    WFM  Ina Pell   2050\n3         Hal Moor",
    ],
)
def test_titles(text):
    assert read_text(text).players == [
        Player("Lou Voss", 2410, title="GM"),
        Player("Ina Pell", 2050, title="WFM"),
        Player("Hal Moor"),
    ]


CLEAN = [
    ["Anna", "Ben", "Carla", "Dev"],
    ["anna", "ben roy", "maria de la cruz", "will"],
    ["Madonna", "Ben Roy", "李雷", "আন্না রহমান", "Жанна Орлова", "محمد علي", "דוד לוי"],
    ["Mary Ann Lee", "Ben Roy", "Jan van der Berg", "Seán O'Neill", "J. R. Smith Jr.", "Anne-Marie Roy"],
    ["xX_Sniper99_Xx", "R2D2", "Agent 47", "chess4life2010", "2Pac", "50 Cent", "T-1000", "7-Eleven"],
    [f"Player {number}" for number in range(1, 130)],
    ["Member 40 Am", "Member 4 Am", "Johnny Cash", "Ben Major"],
    ["Team A", "Team B", "Team C"],
    ["Group A", "Group B", "Group C"],
    ["Ito, Anna", "Roy, Ben", "García López, María José", "van der Berg, Jan Willem", "Smith, John, Jr."],
    ["Kim, Ok", "Li, Na", "Wang, Nan", "Last, James"],
    ["Bayern", "1860 München", "Schalke 04", "TSV 1899 Hoffenheim", "Hannover 96", "Mainz 05"],
    ["Anna & Ben", "Cleo & Dov", "Eli / Fay"],
    ["Wim Kok", "Im Sung-jae", "WIM DE VRIES", "Ravi Kumar GM"],
    ["Ben (Leeds)", "Ben (York)", "Anna B.", "Anna K."],
    ["Ada Hall", "Ben Masters", "Eli Page", "Joy Winter"],
    ["Summer Lee", "Ben Roy", "Cleo Tarn", "Dov Fenn"],
    ["Lille Chess Club", "Lens Chess Club", "Rooks"],
    ["The Quizzards of Oz", "Salt Shakers", "Ivan the Terrible", "No Name Yet"],
]


@pytest.mark.parametrize("listed", CLEAN, ids=lambda listed: listed[0])
def test_clean_names_stay_as_they_are(listed):
    assert names("\n".join(listed)) == listed
    assert names("\n".join(f"{n}. {name}" for n, name in enumerate(listed, 1))) == listed
    assert names("Name,Club\n" + "\n".join(f'"{name}",North' for name in listed if "1899" not in name)) == [
        name for name in listed if "1899" not in name
    ]


@pytest.mark.parametrize("listed", CLEAN[:11], ids=lambda listed: listed[0])
@pytest.mark.parametrize("between", [" ", ", ", "\t", ";"])
def test_clean_names_of_whom_some_are_rated(listed, between):
    players = [Player(name, None if n % 3 == 1 else 1900 - 7 * n) for n, name in enumerate(listed)]
    text = "\n".join(f"{p.name}{between}{p.rating}" if p.rating else p.name for p in players)
    assert read_text(text).players == players


@pytest.mark.parametrize("between", ["\t", " "])
def test_a_starting_rank_without_its_header(between):
    rows = [
        ["1", "GM", "Voss, Lou", "99000011", "NOR", "2410", "Oslo SK"],
        ["2", "", "Brook, Eli", "99000022", "ENG", "2310", "Hull"],
        ["3", "", "Moor, Hal", "", "ENG", "0", ""],
    ]
    text = "\n".join(between.join(row if between == "\t" else filter(None, row)) for row in rows)
    assert read(text) == "GM Voss, Lou 2410; Brook, Eli 2310; Moor, Hal"


def test_a_number_inside_every_name_is_no_rating():
    listed = ["Room 101 Anna", "Room 101 Ben", "Room 101 Cleo", "Room 101 Ok"]
    assert read_text("\n".join(listed)).players == list(map(Player, listed))


def test_fides_own_list():
    text = (
        "ID Number      Name          Fed Sex Tit  WTit OTit   FOA SRtng SGm SK RRtng RGm Rk B-day Flag\n"
        "99000011       Quill, Marta  ESP F   WFM  WFM             2140  0   20 2110  0   20 1999      \n"
        "99000022       Ostrow, Ben   ENG M                                     1680  0   20 2011  i\n"
    )
    assert read_text(text).players == [
        Player("Quill, Marta", 2140, None, "", "", "WFM", "ESP", "99000011", "1999", "w"),
        Player("Ostrow, Ben", 1680, None, "", "", "", "ENG", "99000022", "2011", "m"),
    ]


def test_an_odd_fide_id_costs_only_that_id():
    listed = read_text("Name,FIDE ID\nAda,'99000011'\nBen,applied for\nCleo,99 000 033\nDov,9.9E+07")
    assert [player.fide_id for player in listed.players] == ["99000011", "", "99000033", ""]
    assert listed.notes == ["The FIDE id is not a number, and is left empty, on these lines: 3 and 5."]


@pytest.mark.parametrize(
    ("header", "ids", "marks"),
    [
        ("USCF ID", ["30000001", "30000002"], ["30000001", "30000002"]),
        ("ID", ["12345", "23456"], ["12345", "23456"]),
        ("N° de licence", ["K51234", "B60001"], ["K51234", "B60001"]),
        ("National ID", ["1990123456781", "1990123456782"], ["6781", "6782"]),
    ],
)
def test_national_ids_tell_namesakes_apart(header, ids, marks):
    text = f"Name,{header}\nKit Sayle,{ids[0]}\nAda,7\nKit Sayle,{ids[1]}"
    assert names(text) == [f"Kit Sayle ({marks[0]})", "Ada", f"Kit Sayle ({marks[1]})"]
