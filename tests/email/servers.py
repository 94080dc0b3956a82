"""Real mail servers on loopback, under a throwaway certificate authority."""

import getpass
import grp
import json
import os
import pwd
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from base64 import b64decode
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

from tests.ports import free_port

HOST, SENT = "127.0.0.1", "Outgoing"
# Dovecot takes this one word from any user, as a password or as a bearer token.
PASSWORD = "open-sesame"

_DOVECOT_2_3 = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = {host}
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
default_login_user = {login}
default_internal_user = {internal}
default_internal_group = {group}
first_valid_uid = 1
mail_fsync = never
mail_location = maildir:~/mail
passdb {{
  driver = static
  args = password={password} nodelay=y
}}
userdb {{
  driver = static
  args = uid={owner.pw_uid} gid={owner.pw_gid} home={folder}/homes/%u
}}
namespace inbox {{
  inbox = yes
  mailbox Outgoing {{
    special_use = \\Sent
    auto = create
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  service_count = 0
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


class Authority:
    def __init__(self, folder):
        self._authority = trustme.CA()
        self.certificate = self._authority.issue_cert(HOST)
        self.file = folder / "authority.pem"
        self._authority.cert_pem.write_to_path(self.file)

    def server_context(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.certificate.configure_cert(context)
        return context


class Dovecot:
    def __init__(self, authority):
        self.port, self.starttls_port = free_port(), free_port()
        self._tls = ssl.create_default_context(cafile=authority.file)

    def emptied(self, user):
        client = IMAPClient(HOST, self.port, ssl_context=self._tls, timeout=10)
        client.login(user, PASSWORD)
        for folder in ("INBOX", SENT):
            client.select_folder(folder)
            client.delete_messages(client.search("ALL"))
            client.close_folder()
        return client


@contextmanager
def dovecot(program, authority):
    server, root, me = Dovecot(authority), os.getuid() == 0, getpass.getuser()
    owner = pwd.getpwnam("nobody" if root else me)  # Dovecot keeps no mail as root
    with tempfile.TemporaryDirectory(prefix="dovecot") as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "homes").mkdir()
        os.chown(folder / "homes", owner.pw_uid, owner.pw_gid)
        authority.certificate.private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        settings = _DOVECOT_2_3.format(
            folder=folder,
            host=HOST,
            password=PASSWORD,
            owner=owner,
            login="dovenull" if root else me,
            internal="dovecot" if root else me,
            group="dovecot" if root else grp.getgrgid(owner.pw_gid).gr_name,
            port=server.port,
            starttls_port=server.starttls_port,
        )
        (folder / "dovecot.conf").write_text(settings)
        with subprocess.Popen([program, "-F", "-c", folder / "dovecot.conf"]) as process:
            try:
                _wait_for(server.port, process)
                yield server
            finally:
                process.terminate()


def _wait_for(port, process):
    for _ in range(200):
        assert process.poll() is None, "Dovecot did not start"
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError("Dovecot did not listen")


class Smtp:
    """Keeps what it is sent. `answers` holds what it says to the next mails in place of 250."""

    def __init__(self):
        self.port, self.tls_port, self.plain_port = free_port(), free_port(), free_port()
        self.received, self.answers, self.logins = [], [], []

    async def handle_DATA(self, server, session, envelope):
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.envelope = envelope
        self.received.append(mail)
        answer = self.answers.pop(0) if self.answers else "250 OK"
        if answer == "hang up":
            server.transport.abort()
        return answer

    async def auth_XOAUTH2(self, server, arguments):
        self.logins.append(b64decode(arguments[1]).decode())
        return AuthResult(success=self.logins[-1].endswith(f"\1auth=Bearer {PASSWORD}\1\1"), handled=False)

    def check_password(self, server, session, envelope, mechanism, login):
        self.logins.append(login.login.decode())
        return AuthResult(success=login.password.decode() == PASSWORD, handled=False)


@contextmanager
def smtp(authority):
    server, tls = Smtp(), authority.server_context()
    common = {"hostname": HOST, "server_hostname": "mail.test", "authenticator": server.check_password}
    controllers = [
        Controller(server, port=server.port, tls_context=tls, auth_required=True, **common),
        Controller(server, port=server.tls_port, ssl_context=tls, auth_require_tls=False, **common),
        Controller(server, port=server.plain_port, auth_require_tls=False, **common),
    ]
    for controller in controllers:
        controller.start()
    yield server
    for controller in controllers:
        controller.stop()


@contextmanager
def token_service(authority):
    """Gives an access token, and a new refresh token each time."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.append(dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())))
            grant = {"access_token": PASSWORD, "expires_in": 3600, "refresh_token": f"refresh-{len(asked)}"}
            content = json.dumps(grant).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    with HTTPServer((HOST, 0), Handler) as server:
        server.socket = authority.server_context().wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"https://{HOST}:{server.server_port}/token", asked
        server.shutdown()
