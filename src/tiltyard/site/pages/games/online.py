"""A game's page, the lists of games, and their forms."""

from django.contrib import messages
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from tiltyard.core.clocks import Control
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.screens.board_kit import BOARD_KITS, BoardView
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS
from tiltyard.screens.page import Download, file_name, message
from tiltyard.site.games.online import letters, offers, playing
from tiltyard.site.games.online.controls import control_as_fields, control_in
from tiltyard.site.games.online.forms import ACTIONS
from tiltyard.site.models import Account, OnlineGame, Title, Tournament
from tiltyard.site.push.drawings import Drawing, Subject, followed, is_following, parts_of_page
from tiltyard.site.tournaments.admission import hidden_for
from tiltyard.site.web.errors import in_words, status_of
from tiltyard.site.web.members import account_of, member_named, member_of
from tiltyard.site.web.rendering import fields_of, fragment, page, paged
from tiltyard.site.web.responses import answer, attachment, etag_of, refusal_response
from tiltyard.words.clocks import control_words, time_left
from tiltyard.words.translation import _

State = OnlineGame.State


def game_page(request: HttpRequest, game: int) -> HttpResponse:
    now, account, asked = timezone.now(), account_of(request), fields_of(request)
    online = playing.as_it_stands(game, now)
    row, playing_on = online.game, online.state == State.PLAYING
    # The clocks are shown to the minute.
    stamp = etag_of(
        request, f"{online.revision}.{row.tournament and row.tournament.revision}.{playing_on and now.minute}"
    )
    if "X-Poll" in request.headers and request.headers.get("If-None-Match") == stamp:
        return HttpResponseNotModified()
    kit, play, own = letters.kit_of(online), playing.replay(online), online.side_of(account)
    made = len(play.moves)
    shown = made if (chosen := asked.number("move")) is None else min(chosen, made)
    side = (own or 0) ^ ("turn" in asked)
    sight = BoardView(
        letters.names_of(online),
        side,
        shown,
        playing_on and own == play.mover and shown == made,
        not playing_on,
    )
    board = kit.board(play, sight)
    context = {
        "stamp": stamp,
        "game": online,
        "kit": kit,
        "sight": sight,
        "made": made,
        "own": own,
        "turned": "turn" in asked,
        "board": fragment(board.template, board.context),
        "left": [time_left(left) for left in online.left_at(now)],
        "control": control_words(online.control),
        "outcome": letters.outcome(online),
        "overruled": row.tournament_id
        and not online.hand_at
        and online.result
        and online.result != row.result,
        "lines": kit.lines(play),
        "said": []
        if own is None
        else online.moves.filter(Q(by=account) | Q(to=account))
        .exclude(message="")
        .select_related("by")
        .order_by("-number"),
        "arbiter": playing.is_arbiter(online, account),
    }
    response = page(request, "online/game.html", context)
    if is_following(request):
        revision = online.revision + (row.tournament.revision if row.tournament else 0)
        parts, lasts = parts_of_page(response.text), 60 if playing_on else None
        return followed(request, Drawing(Subject("game", game), revision, parts, lasts_seconds=lasts), stamp)
    response["Cache-Control"] = "private, no-store"
    return response


def act(request: HttpRequest, game: int, name: str) -> HttpResponse:
    if name not in ACTIONS:
        raise Refusal("screen.unknown")
    home = reverse("game", args=[game])
    try:
        said = ACTIONS[name](game, member_of(request), fields_of(request))
    except TiltyardError as error:
        told = message("problem", [in_words(error)])
        return refusal_response(request, error, fragment(told.template, told.context), home)
    told = message("done", [said or ""])
    return answer(request, fragment(told.template, told.context) if said else "", None, home)


def game_file(request: HttpRequest, game: int) -> HttpResponse:
    online = playing.find(game)
    names = letters.names_of(online)
    text = letters.kit_of(online).file(playing.replay(online), names)
    return attachment(Download(f"{file_name(*names)}.txt", "text/plain; charset=utf-8", text.encode(), []))


def listing(request: HttpRequest) -> HttpResponse:
    """The list of online games, with those that are being played first."""
    asked = fields_of(request)
    found = playing.games().exclude(state=State.OFFERED).exclude(state=State.VOID, game__tournament=None)
    found = found.exclude(game__tournament__in=(hidden := hidden_for(request)))
    tournament = Tournament.objects.filter(pk=asked.number("tournament") or 0).exclude(pk__in=hidden).first()
    member = Account.objects.filter(pk=asked.number("member") or 0, is_active=True).first()
    found = found.filter(game__tournament=tournament) if tournament else found
    found = found.filter(offers.of_member(member.pk)) if member else found
    context = {
        "asked": asked,
        "about": tournament or member,
        "found": paged(request, found.order_by(F("deadline").asc(nulls_last=True), "-id")),
        "outcome": letters.outcome,
        "kits": BOARD_KITS,
        "formats": KITS,
        "left": lambda game: time_left(game.deadline - timezone.now()),
    }
    return page(request, "online/list.html", context)


def new(request: HttpRequest) -> HttpResponse:
    fields, titles, problem, status = fields_of(request), Title.objects.exclude(plays=""), None, 200
    if request.method == "POST":
        try:
            side = offers.SIDES.get(fields["side"])
            control, opponent = control_in(fields) or Control(), member_named(fields["opponent"])
            terms = member_of(request), opponent, fields.needed("title"), side, control
            if offers.same_offer(*terms, rated="rated" in fields):
                messages.warning(request, _("You have offered this game already. It waits for an answer."))
            return redirect("game", offers.offer(*terms, rated="rated" in fields))
        except TiltyardError as error:
            problem, status = in_words(error), status_of(error)
    else:
        fields = Fields(
            control_as_fields(Control()) | {"rated": "on", "side": "lot", "opponent": fields["opponent"]}
        )
    return page(request, "online/new.html", {"typed": fields, "titles": titles, "problem": problem}, status)


def how_to_play(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in BOARD_KITS:
        raise Refusal("screen.unknown")
    shown = BOARD_KITS[kind].how_to_play()
    context = {
        "kit": BOARD_KITS[kind],
        "heading": shown.title,
        "body": fragment(shown.template, shown.context),
    }
    return page(request, "online/how.html", context)
