"""A host with a console, in a Network, and its JSON API.

    host = Site(network, podbay, "--map", "range")
    host.order("queue Ace")
    host.becomes("a mission", lambda state: state["phase"] == "mission")
"""

import json

from support.bay import Host
from support.checks import has


class Site(Host):
    def __init__(self, network, podbay, *arguments, console="0", **options):
        super().__init__(network.inside(podbay), "--console", console, *arguments, **options)
        self.network = network
        found = has(r"The console is at (http://([\d.]+):(\d+)(/\w+/))$", self.out)
        self.link, self.web_address, self.web_port, self.root = (
            found[1], found[2], int(found[3]), found[4])

    def request(self, method, path, body=None, headers=None):
        """The path is a whole one if it starts with a slash. Otherwise it follows the secret."""
        whole = path if path.startswith("/") else self.root + path
        return self.network.request(self.web_port, method, whole, body, headers, self.web_address)

    def get(self, path, status=200):
        __tracebackhide__ = True
        found, _, body = self.request("GET", f"api/{path}")
        assert found == status, body
        return json.loads(body)

    def order(self, line, status=200):
        __tracebackhide__ = True
        found, _, body = self.request("POST", "api/order", json.dumps({"order": line}))
        assert found == status, body
        return json.loads(body)

    def becomes(self, what, is_wanted):
        """Waits for such a state, and returns it."""
        __tracebackhide__ = True

        def look():
            state = self.get("state")
            return state if is_wanted(state) else None
        return self.wait_until(what, look)

    def has_pods(self, *states):
        __tracebackhide__ = True
        return self.becomes(f"the pods to be {states}",
                            lambda state: tuple(pod["state"] for pod in state["pods"]) == states)
