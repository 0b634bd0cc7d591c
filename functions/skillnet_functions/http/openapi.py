"""One OpenAPI document for all the API functions. Run this module to print it."""

import json
from functools import cache
from importlib import import_module
from typing import Any

from skillnet_functions.catalog import API_FUNCTIONS
from skillnet_functions.http import reference
from skillnet_functions.http.app import application
from skillnet_functions.http.scopes import scopes_for


@cache
def document() -> dict[str, Any]:
    routers = [import_module(api.module).router for api in API_FUNCTIONS]
    made = application(route.built for router in routers for route in router.routes).openapi()
    made["components"]["securitySchemes"]["ApiToken"] = {"type": "http", "scheme": "bearer"}
    made["info"]["description"] = reference.INTRODUCTION
    made["tags"] = [
        {"name": name, "x-displayName": title, "description": description}
        for name, (title, description) in reference.AREAS.items()
    ]
    for path, operations in made["paths"].items():
        for method, operation in operations.items():
            operation["summary"] = reference.summary(operation["operationId"])
            for scope in scopes_for(method.upper(), path):
                operation["security"].append({"ApiToken": [scope]})
    return made


if __name__ == "__main__":
    print(json.dumps(document(), indent=1))
