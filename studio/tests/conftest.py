import browsing
import pytest


@pytest.fixture(scope="session")
def site():
    with browsing.served() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with browsing.chromium() as own:
        yield own


@pytest.fixture
def visit(browser, site):
    """No visit may ask anything of another host, or send anything, or end with an error."""
    visits = []

    def begin(screen="desktop", **settings):
        visits.append(
            browsing.Studio(browser, site, screen, **{"service_workers": "block"} | settings)
        )
        return visits[-1]

    yield begin
    for each in visits:
        each.context.close()
        assert each.faults == []
        asked = {(request.method, request.url.removeprefix("blob:")) for request in each.requests}
        host = site.rsplit("/", 2)[0]
        assert all(method == "GET" and url.startswith(f"{host}/") for method, url in asked)


@pytest.fixture(params=["desktop", "phone"])
def studio(request, visit):
    """At each size: the desktop in light, and the phone in dark."""
    return visit(request.param, color_scheme="dark" if request.param == "phone" else "light")
