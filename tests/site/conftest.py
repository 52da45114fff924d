import pytest

from tests.site.club import Person
from tests.site.serving import PostOffice
from tiltyard.site.models import Community, Title
from tiltyard.site.pages.tournaments import screens
from tiltyard.site.settings import EMAIL_BACKEND
from tiltyard.site.tournaments import live


@pytest.fixture(autouse=True)
def _as_in_use(settings):
    """Ids come round again after a test's rollback, which never happens to a site."""
    settings.EMAIL_BACKEND = EMAIL_BACKEND  # Django's test runner put its own there
    live.held.clear()
    screens.cache.clear()


@pytest.fixture
def olga(db):
    """An organiser. A test that commits empties the tables, so what the migration put there is put back."""
    Community.objects.get_or_create(pk=1)
    Title.objects.get_or_create(name="Chess")
    Title.objects.get_or_create(name="Bao", plays="bao")
    return Person("Olga")


@pytest.fixture
def admin(olga):
    return Person("Admin", is_administrator=True)


@pytest.fixture
def anna(olga):
    return Person("Anna")


@pytest.fixture
def ben(olga):
    return Person("Ben")


@pytest.fixture
def stranger(olga):
    return Person()


@pytest.fixture
def duel(olga, anna, ben):
    """Anna and Ben, paired in the only round, with their mail read."""
    event = olga.creates().joined_by(anna, ben).pair()
    for person in (olga, anna, ben):
        person.mail()
    return event


@pytest.fixture
def post_office(settings):
    office = PostOffice()
    settings.SMTP = {"host": "127.0.0.1", "port": office.port, "timeout": 10}
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    return office
