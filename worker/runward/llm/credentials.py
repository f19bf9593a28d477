"""The secret headers of a model's requests, from the variables that its settings name and no others."""

from collections.abc import Mapping

from runward.errors import SettingsError
from runward.settings.models import ModelSettings
from runward.settings.providers import Provider, hosted_provider
from runward_tools.core.variables import key_in


def secret_headers(settings: ModelSettings, profile: Provider, env: Mapping[str, str]) -> dict[str, str]:
    headers = {name: _secret(settings, variable, env) for name, variable in settings.headers_env.items()}
    if settings.api_key_env:
        key = _secret(settings, settings.api_key_env, env)
        headers |= {profile.key_header: key} if profile.key_header else {"Authorization": f"Bearer {key}"}
    if not headers and (provider := hosted_provider(settings.base_url)):
        raise SettingsError(
            f"The model {settings.name} at {settings.base_url} needs a key. Put it in an environment "
            f"variable and name that in runward.yaml, as in `api_key_env: {provider.upper()}_API_KEY`."
        )
    return headers


def _secret(settings: ModelSettings, variable: str, env: Mapping[str, str]) -> str:
    try:
        return key_in(env, variable, f"The model {settings.name}")
    except ValueError as error:
        raise SettingsError(str(error)) from None
