"""The site's own settings, on a data folder that lasts for one run."""

import atexit
import os
import shutil
import tempfile

os.environ["TILTYARD_DATA"] = _folder = tempfile.mkdtemp(prefix="tiltyard-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.mkdir(f"{_folder}/public")  # noqa: PTH102
for _name in ("TILTYARD_URL", "EMAIL_URL", "TILTYARD_MAIL_FROM", "DATABASE_URL"):
    os.environ.pop(_name, None)
if _url := os.environ.get("TILTYARD_TEST_POSTGRES"):
    os.environ["DATABASE_URL"] = _url

from tiltyard.site.settings import *  # noqa: E402, F403
from tiltyard.site.settings import DATABASES  # noqa: E402

os.environ.pop("DATABASE_URL", None)
if not _url:
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}  # a file, as in use, not memory
STATIC_ROOT, WHITENOISE_USE_FINDERS = None, True  # only `serve` collects the static files
WHITENOISE_AUTOREFRESH = True  # or each test client would begin by listing them all
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
