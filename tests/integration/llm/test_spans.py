from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from runward.testing.scripted import Raw, ScriptedModel


def test_a_span_names_the_provider_whose_api_was_asked(project, monkeypatch):
    provider, exported = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exported))
    monkeypatch.setattr("runward.telemetry.spans._tracer", provider.get_tracer("test"))
    refusing = project.enter_context(ScriptedModel(Raw("No.", 401)))
    answering = project.enter_context(ScriptedModel("Done."))
    first = {"name": "gpt", "base_url": refusing.base_url, "api": "responses", "fallbacks": ["spare"]}
    spare = {"name": "claude", "base_url": answering.base_url, "api": "anthropic"}
    project.configure(models={"default": first, "spare": spare})
    project.agent()

    assert project.run().status == "succeeded"
    *calls, _ = exported.get_finished_spans()
    named = [(span.name, span.attributes["gen_ai.provider.name"]) for span in calls]
    assert named == [("chat gpt", "openai"), ("chat claude", "anthropic")]
