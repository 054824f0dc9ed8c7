from django.http import HttpRequest, JsonResponse
from django.urls import path

from apps.investigation.scenario.files import json_schema


def schema(request: HttpRequest) -> JsonResponse:
    return JsonResponse(json_schema(), json_dumps_params={"indent": 2})


urlpatterns = [path("scenario.schema.json", schema, name="scenario_schema")]
