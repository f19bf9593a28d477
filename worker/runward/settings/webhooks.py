"""One entry under `webhooks` in runward.yaml."""

import base64
from collections.abc import Mapping
from contextlib import suppress

from pydantic import HttpUrl, ValidationError, field_validator

from runward.errors import SettingsError
from runward_policies.verdict import Rules
from runward_tools.core.variables import Variable

MIN_KEY_BYTES = 16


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

    def signing_key(self, name: str, variables: Mapping[str, str]) -> bytes:
        secret, key = variables.get(self.secret_env, ""), b""
        with suppress(ValueError):
            encoded = secret.strip().removeprefix("whsec_")
            key = base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
        if len(key) < MIN_KEY_BYTES:
            fault = f"is not whsec_ and {MIN_KEY_BYTES} or more bytes in base64" if secret else "is not set"
            raise SettingsError(
                f"{self.secret_env}, the secret of the webhook {name}, {fault}. "
                "Make one with `echo whsec_$(openssl rand -base64 32)`."
            )
        return key
