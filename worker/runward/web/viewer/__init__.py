"""The viewer: pages rendered on the server, under the API's keys and tenants."""

from runward.web.viewer import batches, inbox, origin, overview, pages, run, runs, scores, session, source, versions

_MODULES = (pages, session, overview, runs, run, source, origin, inbox, scores, versions, batches)
ROUTERS = [module.router for module in _MODULES]
