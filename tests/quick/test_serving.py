import gzip
import json
import re
import signal
import subprocess
import sysconfig
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile

import ifaddr
import pytest

from tiltyard import FileError
from tiltyard.quick import sources
from tiltyard.quick.publishing import publish
from tiltyard.quick.server import room_addresses

QUICK = [Path(sysconfig.get_path("scripts"), "tiltyard"), "quick"]


def get(address, path):
    connection = HTTPConnection("127.0.0.1", urlsplit(address).port)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def test_the_page_names_only_its_own_files_and_has_no_inline_code(files):
    page = files["index.html"].decode()
    linked = set(re.findall(r'(?:href|src)="([^#"][^"]*)"', page))
    assert linked | {icon["src"] for icon in json.loads(files["manifest.json"])["icons"]} <= set(files)
    assert re.findall(r"<script>|<style| style=| on[a-z]+=", page) == []
    assert {name for name in files if name.endswith(".js") and name.startswith("app-")} - linked == {
        name for name in files if name.endswith(("/worker.js", "/downloads.js"))
    }


def test_bytecode_is_used_only_for_the_source_it_was_made_from(files):
    packed = next(data for name, data in files.items() if name.endswith("start.pack"))
    with ZipFile(BytesIO(gzip.decompress(packed))) as bundled:
        assert "jinja2/environment.pyc" in bundled.namelist()
    assert sources.bytecode_name("a.py", b"x = 1") != sources.bytecode_name("a.py", b"x = 2")


@pytest.mark.parametrize("path", ["/missing.js", "/../pyproject.toml", "/app-0/"])
def test_the_server_knows_no_other_path(address, path):
    assert get(address, path)[0] == 404


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--lan"]])
def test_the_command_serves_until_it_is_stopped(flags, files):
    command = [*QUICK, "--port", "0", *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as server:
        try:
            said = ""
            while "Ctrl+C" not in said:
                said += server.stdout.readline() or pytest.fail(said)
            address = said.split()[1]
            assert get(address, "/") == (200, files["index.html"])
            second = subprocess.run(
                [*QUICK, "--port", str(urlsplit(address).port)], capture_output=True, text=True
            )
            assert (second.returncode, "is taken" in second.stderr) == (1, True)
        finally:
            server.send_signal(signal.SIGTERM)
    assert ("█" in said or "on no network" in said) == bool(flags)


@pytest.mark.slow
def test_publishing_replaces_only_its_own_files(files, tmp_path):
    (tmp_path / "site" / "app-0123456789ab").mkdir(parents=True)
    (tmp_path / "site" / "CNAME").write_text("mine")
    subprocess.run([*QUICK, "--out", tmp_path / "site"], check=True)
    found = {path.relative_to(tmp_path / "site").as_posix() for path in (tmp_path / "site").glob("*")}
    assert found == {"CNAME", *(name.split("/")[0] for name in files)}
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FileError, match=r"another site's index\.html"):
        publish(files, tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_halls_network_comes_before_virtual_ones(monkeypatch):
    own = {"lo": "127.0.0.1", "vboxnet0": "192.168.56.1", "tun0": "10.8.0.2", "wlan0": "172.20.10.2"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in own.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert room_addresses() == ["172.20.10.2", "192.168.56.1", "10.8.0.2"]
