"""`runward score`."""

from typing import Annotated

import typer

from runward.cli.options import AsJson
from runward.cli.output import echo_result
from runward.cli.project import open_service

CONTEXT_SETTINGS = {"ignore_unknown_options": True}  # or a negative value would be taken for an option


def command(
    run_id: Annotated[str, typer.Argument(metavar="RUN", help="The run's id.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="What is measured. The viewer's buttons use thumbs.")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help="A number. For thumbs, 1 is up and 0 is down.")],
    note: Annotated[str | None, typer.Option(help="Why.")] = None,
    as_json: AsJson = False,
) -> None:
    with open_service() as service:
        score = service.score(run_id, name, value, note, None)
    echo_result(as_json, score, f"Run {score.run_id} has {score.name} = {score.value:.15g} from {score.scored_by}.")
