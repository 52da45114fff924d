"""The site's own limits. Those of a tournament are in `core.limits`."""

from typing import Annotated

from tiltyard.core import limits as rules
from tiltyard.core.action_fields import Spec
from tiltyard.files.lists.reading import MAX_BYTES as MAX_LIST
from tiltyard.files.reading import MEGABYTE
from tiltyard.files.record.document import MAX_BYTES as MAX_RECORD

MAX_REQUEST = MAX_LIST + MEGABYTE
MAX_UPLOAD = MAX_RECORD + MEGABYTE
MAX_NAME = 60
MAX_PROSE = 5000  # a description, an announcement or a message
Prose = Annotated[str, Spec(most=MAX_PROSE)]
MAX_WELCOME = 1000
MAX_LOGO_KILOBYTES = 500
MAX_LOGO_SIDE = 2000  # in pixels
MAX_ID = rules.MAX_ID
MAX_ALIASES = 20
MAX_TOKENS = 20
MAX_WEBHOOKS = 20
MAX_WEBHOOK_ADDRESS = 2000
MAX_TICKETS = 1000  # to watch, score or join in one tournament, besides one for each player
MAX_TICKETS_HELD = 20  # by one browser for one tournament
MAX_APPLICANTS = 2000  # who wait to be admitted to one tournament
SCORER_GRACE_MINUTES = 15  # for a scorer to correct a result, though the tournament has ended

# In one hour: by one account, or for announcements, in one tournament.
HOURLY_TOURNAMENTS = 60
HOURLY_MESSAGES = 120
HOURLY_OFFERS = 30
HOURLY_ADDRESSES = 10
HOURLY_ANNOUNCEMENTS = 30
HOURLY_OWN_ACTIONS = 120  # in a tournament that the account does not run
HOURLY_WRITES = 20_000  # of any kind; an organiser's program may enter a large open's results at one go
HOURLY_UPLOADS = 120  # refused ones too, since reading a file is the work
HOURLY_PREVIEWS = 3000  # of a list, one for each pause in typing
HOURLY_PREFERENCES = 120  # a new name renews every page that shows it
HOURLY_MAIL_TO_ONE = 120  # the rest waits
HOURLY_LINKS_TO_ONE = 10  # to confirm an address or reset a password

# In one hour from one address, behind which a whole club may sit.
HOURLY_SIGNUPS = 1000
HOURLY_LOGINS = 3000
HOURLY_RESETS = 300
HOURLY_TICKETS_OPENED = 20_000

# In one hour by one ticket. A whole hall shares the one to join.
HOURLY_BY_TICKET = {"scorer": 5000, "join": 5000}

PAGE_SIZE = 25
