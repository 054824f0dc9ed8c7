from django.http import HttpRequest, JsonResponse
from django.urls import path

from apps.investigation.desk import views as desk
from apps.investigation.scenario.files import json_schema


def schema(request: HttpRequest) -> JsonResponse:
    return JsonResponse(json_schema(), json_dumps_params={"indent": 2})


urlpatterns = [
    path("scenario.schema.json", schema, name="scenario_schema"),
    path("guide/", desk.guide, name="scenario_guide"),
    path("desk/", desk.desk, name="desk"),
    path("desk/templates/<str:name>", desk.template, name="desk_template"),
    path("desk/decode/", desk.decode, name="desk_decode"),
    path("desk/check/", desk.check, name="desk_check"),
    path("desk/bots/", desk.run_bots, name="desk_bots"),
]
