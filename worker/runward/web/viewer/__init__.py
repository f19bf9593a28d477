"""The viewer: pages rendered on the server, under the API's keys and tenants."""

from runward.web.viewer import inbox, overview, pages, run, runs, scores, session, source, versions

ROUTERS = [module.router for module in (pages, session, overview, runs, run, source, inbox, scores, versions)]
