from django.urls import path

from apps.lobby import views

urlpatterns = [
    path("", views.front, name="front"),
    path("healthz", views.health, name="health"),
    path("rules/<slug:key>/", views.rules, name="rules"),
]
