"""One entry under `webhooks` in runward.yaml."""

import base64
from collections.abc import Iterator, Mapping
from contextlib import suppress

from pydantic import HttpUrl, ValidationError, field_validator

from runward.errors import SettingsError
from runward_policies.verdict import Rules
from runward_tools.core.variables import Variable

MIN_KEY_BYTES = 16
ADVISED_KEY_BYTES = 24  # by Standard Webhooks
_MAKE_ONE = "Make one with `echo whsec_$(openssl rand -base64 32)`."


class Webhook(Rules):
    url: str
    secret_env: Variable

    @field_validator("url")
    @classmethod
    def _http(cls, text: str) -> str:
        try:
            url = HttpUrl(text)
        except ValidationError:
            raise ValueError("give an http or https URL, such as https://billing.example/hook") from None
        if url.username or url.password:
            raise ValueError("take the login out of the URL: the receiver checks the signature instead")
        return str(url)

    def signing_keys(self, name: str, variables: Mapping[str, str]) -> list[bytes]:
        """During a rotation the variable holds several secrets, with spaces between them."""
        keys = [_decoded(secret) for secret in variables.get(self.secret_env, "").split()]
        if not keys or min(map(len, keys)) < MIN_KEY_BYTES:
            fault = f"is not whsec_ and {MIN_KEY_BYTES} or more bytes in base64" if keys else "is not set"
            raise SettingsError(f"{self.secret_env}, the secret of the webhook {name}, {fault}. {_MAKE_ONE}")
        return keys

    def warnings(self, name: str, variables: Mapping[str, str]) -> Iterator[str]:
        with suppress(SettingsError):
            if min(map(len, self.signing_keys(name, variables))) < ADVISED_KEY_BYTES:
                yield (
                    f"{self.secret_env}, the secret of the webhook {name}, has fewer than the {ADVISED_KEY_BYTES} "
                    f"bytes that Standard Webhooks asks for. {_MAKE_ONE}"
                )


def _decoded(secret: str) -> bytes:
    encoded = secret.removeprefix("whsec_")
    try:
        return base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except ValueError:
        return b""
