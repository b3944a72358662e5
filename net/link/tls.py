"""TLS 1.3 with no authority behind it: a server is known by its key's fingerprint alone."""

import datetime
import functools
import secrets
import ssl
import tempfile
from pathlib import Path

from net.protocol.errors import NetError
from net.protocol.reasons import because


@functools.lru_cache(4)
def server_context(key: str) -> ssl.SSLContext:
    """`ssl` loads keys only from files. This one is encrypted, with a password that is not kept."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    password = secrets.token_hex(32).encode()
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            file = Path(folder, "key.pem")
            file.write_bytes(_key_and_certificate(key, password))
            context.load_cert_chain(file, password=password)
    except ssl.SSLError:
        raise
    except OSError as error:
        raise NetError(because("no_temporary_file")) from error
    return context


@functools.cache
def client_context() -> ssl.SSLContext:
    """It accepts any key that the server holds. Check `server_fingerprint` before sending."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def server_fingerprint(tls: ssl.SSLObject) -> str:
    """Of the key that signed the handshake. Empty if that is not a key of our kind."""
    from cryptography import x509
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        public = x509.load_der_x509_certificate(tls.getpeercert(True) or b"").public_key()
    except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion):
        return ""
    return public.public_bytes_raw().hex() if isinstance(public, Ed25519PublicKey) else ""


def _key_and_certificate(key: str, password: bytes) -> bytes:
    """The certificate only carries the key: nobody checks its name or its dates."""
    from cryptography import x509
    from cryptography.hazmat.primitives import serialization as s
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    private = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(key))
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "fireside")])
    start, end = datetime.datetime(2000, 1, 1), datetime.datetime(9999, 1, 1)
    builder = x509.CertificateBuilder(name, name, private.public_key(), 1, start, end)
    locked = s.BestAvailableEncryption(password)
    pem = private.private_bytes(s.Encoding.PEM, s.PrivateFormat.PKCS8, locked)
    return pem + builder.sign(private, None).public_bytes(s.Encoding.PEM)
