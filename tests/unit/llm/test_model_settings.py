"""Settings, keys, profiles and prices. Nothing here sends a request."""

import re
import subprocess
import sys
from datetime import date
from decimal import Decimal

import pytest
from pydantic import ValidationError

from runward.errors import SettingsError
from runward.llm.prices import context_tokens_of, price_of
from runward.llm.provider import ProviderModel
from runward.problems import describe
from runward.settings.environment import model_from, parse_environment
from runward.settings.models import ModelSettings
from runward.settings.providers import PROVIDERS
from runward_policies.calls.budget import Price
from support.examples import ROOT

LOCAL = "http://127.0.0.1:8080/v1"


@pytest.mark.parametrize(
    ("fields", "fix"),
    [
        ({"base_url": "localhost:11434"}, "http or https URL"),
        ({"base_url": "http://host:port/v1"}, "http or https URL"),
        ({"base_url": "http://me:pw@host/v1"}, "take the login out"),
        ({"base_url": "http://host/v1?api-version=1"}, "under `query`"),
        ({"base_url": "http://host/v1/chat/completions/"}, "leave /chat/completions off"),
        ({"api_key_env": "sk-pasted"}, "not the secret itself"),
        ({"headers": {"X-Api-Key": "k"}}, "headers_env"),
        ({"headers": {"X-Title": "a\nb"}}, "one line"),
        ({"extra_body": {"max_tokens": 10**6}}, "remove max_tokens"),
        ({"profile": {"typo": True}}, "typo"),
        ({"profile": {"key_header": "X"}}, "key_header"),
        ({"provider": "opnai"}, "one of: openai, azure"),
    ],
)
def test_a_wrong_setting_names_its_fix(fields, fix):
    with pytest.raises(ValidationError, match=fix):
        ModelSettings(name="m", **fields)


def test_secret_variables_are_listed():
    assert ModelSettings(name="m", api_key_env="A", headers_env={"X-Gate": "B"}).key_variables() == ["A", "B"]
    assert ModelSettings(name="m").key_variables() == []


def test_an_api_version_may_be_a_yaml_date():
    assert ModelSettings(name="m", query={"v": date(2024, 10, 21)}).query == {"v": "2024-10-21"}


@pytest.mark.parametrize(
    ("fields", "env", "fix"),
    [
        ({}, {"OPENAI_API_KEY": "not named"}, "api_key_env: OPENAI_API_KEY"),
        ({"base_url": LOCAL, "api_key_env": "KEY"}, {"KEY": " "}, "KEY, which is not set"),
        ({"base_url": LOCAL, "headers_env": {"X-Gate": "GATE"}}, {}, "GATE, which is not set"),
        ({"base_url": LOCAL, "api_key_env": "KEY"}, {"KEY": "sk-…"}, "Copy the key again"),
    ],
)
def test_a_missing_key_is_a_settings_error(fields, env, fix):
    with pytest.raises(SettingsError, match=fix):
        ProviderModel(ModelSettings(name="m", **fields), env)


@pytest.mark.parametrize(
    ("base_url", "provider"),
    [
        ("https://shop.openai.azure.com/openai/v1", "azure"),
        ("https://API.deepseek.com", "deepseek"),
        ("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "qwen"),
        ("https://open.bigmodel.cn/api/paas/v4", "glm"),
        ("https://generativelanguage.googleapis.com/v1beta/openai/", "gemini"),
        ("http://gpu-box:11434/v1", "ollama"),
        ("https://api.openai.com.example.org/v1", "generic"),
        (LOCAL, "generic"),
    ],
)
def test_the_host_picks_the_profile(base_url, provider):
    assert ModelSettings(name="m", base_url=base_url).effective_profile() == PROVIDERS[provider]


def test_a_profile_overrides_only_the_entries_that_it_gives():
    given = {"can_require_tool": True, "demands_reasoning": None}
    profile = ModelSettings(name="m", provider="kimi", profile=given).effective_profile()
    assert (profile.can_require_tool, profile.demands_reasoning) == (True, True)


def test_a_listed_model_has_its_price_and_context():
    settings = ModelSettings(name="gpt-4o-mini")
    assert price_of(settings, 1000) == Price(input="0.15", output="0.6", cached_input="0.075")
    assert context_tokens_of(ModelSettings(name="gpt-5")) == 400_000


def test_a_long_prompt_is_priced_in_its_tier():
    settings = ModelSettings(name="gpt-5.4")
    assert [price_of(settings, tokens).input for tokens in (1000, 500_000)] == [Decimal("2.5"), Decimal(5)]


def test_input_that_is_written_to_the_cache_unasked_costs_the_write_rate():
    price = price_of(ModelSettings(name="gpt-5.6-sol"), 1000)
    assert price.input == price.cached_input * 10 * Decimal("1.25")


def test_a_configured_price_wins_and_zero_is_a_price():
    free = Price(input=0, output=0)
    assert price_of(ModelSettings(name="gpt-4o-mini", price=free), 1000) == free


@pytest.mark.parametrize(
    "fields",
    [
        {"name": "no-such-model"},
        {"name": "gpt-4o-mini", "base_url": LOCAL, "provider": "openai"},
        {"name": "gpt-4o-mini", "base_url": "https://llm.example.org/v1"},
    ],
)
def test_an_unknown_price_is_none(fields):
    assert price_of(ModelSettings(**fields), 1000) is None


def test_ollama_is_taken_to_have_a_small_context_unless_told():
    ollama = {"name": "gpt-5", "base_url": "http://localhost:11434/v1"}
    assert context_tokens_of(ModelSettings(**ollama)) == 4096
    assert context_tokens_of(ModelSettings(**ollama, context_tokens=64_000)) == 64_000


def test_a_configured_price_imports_nothing_slow():
    program = """
import sys
from runward.llm.prices import ModelSettings, context_tokens_of, price_of
settings = ModelSettings(name="gpt-5", price={"input": 1, "output": 2})
price_of(settings, 1), context_tokens_of(settings)
print(sorted({"aiohttp", "genai_prices"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"


def from_variables(name, base_url=None):
    variables = {"RUNWARD_MODEL": name} | ({"OPENAI_BASE_URL": base_url} if base_url else {})
    return model_from(parse_environment(variables), {"OPENAI_API_KEY": "key"})


@pytest.mark.parametrize(
    ("name", "base_url", "api"),
    [
        ("gpt-6-luna", None, "responses"),
        ("gpt-6-luna", "https://API.openai.com:443/v1/", "responses"),
        ("gpt-6-luna", "https://eu.api.openai.com/v1", "responses"),
        ("gpt-6-luna", "https://api.openai.com.example.org/v1", "chat"),
        ("gpt-6-luna", "https://gateway.example.org/api.openai.com/v1", "chat"),
        ("gpt-6-luna", LOCAL, "chat"),
        ("gpt-5-search-api", None, "chat"),
    ],
)
def test_a_model_from_variables_uses_responses_only_at_openai(name, base_url, api):
    assert from_variables(name, base_url).api == api
    assert ModelSettings(name=name).api == "chat"


def test_a_model_from_variables_is_asked_for_reasoning_only_if_it_has_any():
    assert [from_variables(name).effective_profile().accepts_reasoning for name in ("gpt-6-luna", "gpt-4.1")] == [
        True,
        False,
    ]


@pytest.mark.parametrize("page", ["README.md", "worker/runward/cli/starter/dot.env"])
def test_the_first_runs_hosted_model_has_a_price_and_room_to_reason(page):
    settings = from_variables(re.search(r"RUNWARD_MODEL=(gpt\S+)", (ROOT / page).read_text(encoding="utf-8"))[1])
    assert settings.name == "gpt-6.1-terra" and price_of(settings, 1000)
    assert min(settings.max_output_tokens, context_tokens_of(settings) // 4) == 25_000


@pytest.mark.parametrize(
    ("fields", "tokens"),
    [
        *(({"name": name}, 25_000) for name in ("gpt-6-luna", "openai/gpt-5.5", "o4-mini", "gemini-3-pro")),
        *(({"name": name}, 4096) for name in ("gpt-4o", "gpt-35-turbo", "gpt-5.3-chat-latest", "qwen3:8b", "olmo2")),
        ({"name": "gpt-6-luna", "max_output_tokens": 4096}, 4096),
        ({"name": "gpt-6-luna", "limits": {"tokens_per_minute": 80_000}}, 10_000),
        ({"name": "gpt-6-luna", "limits": {"tokens_per_minute": 6000}}, 4096),
    ],
)
def test_a_reasoning_model_gets_a_larger_output_limit(fields, tokens):
    assert ModelSettings(**fields).max_output_tokens == tokens


@pytest.mark.parametrize("fields", [{}, {"name": 5}, {"name": "gpt-6-luna", "limits": 5}])
def test_a_wrong_setting_is_not_also_blamed_on_the_output_limit(fields):
    with pytest.raises(ValidationError) as raised:
        ModelSettings(**fields)
    assert "max_output_tokens" not in describe(raised.value, ModelSettings)
