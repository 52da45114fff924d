"""Every route, with who may reach it."""

from allauth.account import views as allauth
from django.urls import path, register_converter
from django.urls.converters import IntConverter, StringConverter

from tiltyard.site import limits
from tiltyard.site.access import FORM, GET, POST, Who, retry_on_conflict, route
from tiltyard.site.api.routes import api
from tiltyard.site.pages import calendars, health, market
from tiltyard.site.pages.administration import first_steps, webhooks
from tiltyard.site.pages.administration import views as administration
from tiltyard.site.pages.administration.mailbox import mailbox
from tiltyard.site.pages.club import branding, home
from tiltyard.site.pages.games import online, ratings, recorded, scoresheet
from tiltyard.site.pages.people import profile, settings, waiting
from tiltyard.site.pages.people.unsubscribe import unsubscribe
from tiltyard.site.pages.tickets import acting, holder, opening, staff
from tiltyard.site.pages.tournaments import (
    about,
    actions,
    alerts,
    downloads,
    embeds,
    going_live,
    listing,
    new,
    player_lists,
    screens,
)
from tiltyard.site.web import errors


class Id(IntConverter):
    regex = f"[0-9]{{1,{len(str(limits.MAX_ID))}}}"


class Word(StringConverter):
    regex = "[0-9A-Za-z]+"


register_converter(Id, "id")
register_converter(Word, "word")
ANYONE, MEMBER, CREATOR, ADMINISTRATOR, HOLDER = Who

urlpatterns = [
    route("", home.home, "home", ANYONE, GET),
    route("healthz", health.health, "health", ANYONE, GET),
    route("icon.svg", health.site_icon, "icon", ANYONE, GET),
    route("logo/<word:digest>", branding.logo, "logo", ANYONE, GET),
    route("accent/<word:colour>.css", branding.accent_styles, "accent_styles", ANYONE, GET),
    route("accent/<word:colour>.svg", branding.accent_icon, "accent_icon", ANYONE, GET),
    route("accent/<word:colour>.png", branding.accent_picture, "accent_picture", ANYONE, GET),
    route("waiting/", waiting.waiting, "waiting", MEMBER, GET),
    # Tickets, which the screens call links
    route("k/", opening.open_ticket, "open_ticket", ANYONE, FORM),
    route("t/<id:tournament>/links/", staff.screen, "tickets", MEMBER, GET),
    route("t/<id:tournament>/links/cards/", staff.cards, "ticket_cards", MEMBER, GET),
    route("t/<id:tournament>/ticket/", opening.held, "held_tickets", ANYONE, GET),
    route("t/<id:tournament>/ticket/<id:ticket>/", holder.ticket_page, "ticket", HOLDER, GET),
    route("t/<id:tournament>/ticket/<id:ticket>/forget/", opening.forget, "forget_ticket", HOLDER, POST),
    route("t/<id:tournament>/ticket/<id:ticket>/do/<slug:name>/", acting.act, "ticket_act", HOLDER, POST),
    # Tournaments
    route("tournaments/", listing.listing, "tournaments", ANYONE, GET),
    route("tournaments/new/", new.new, "new", CREATOR, FORM),
    route("tournaments/upload/", new.upload, "upload", CREATOR, FORM, limits.MAX_UPLOAD),
    route("go-live/", going_live.prepare, "go_live", ANYONE, FORM),
    route("go-live/take/", going_live.take, "take_live", CREATOR, POST, limits.MAX_UPLOAD),
    route("lists/preview/", player_lists.preview, "list_preview", MEMBER, POST),
    route("lists/file/", player_lists.preview, "list_file", MEMBER, POST),  # files have a lower limit
    route("t/<id:tournament>/", screens.screen, "tournament", ANYONE, GET),
    route("t/<id:tournament>/about/", about.about, "about", ANYONE, GET),
    route("t/<id:tournament>/reports/", about.reports, "reports", MEMBER, GET),
    route("t/<id:tournament>/messages/", about.correspondence, "messages", MEMBER, GET),
    route("t/<id:tournament>/market/", market.market, "market", ANYONE, GET),
    route("t/<id:tournament>/export/", downloads.export, "export", ANYONE, GET),
    route("t/<id:tournament>/record/", downloads.record_file, "record", ANYONE, GET),
    route("t/<id:tournament>/calendar/<id:player>.ics", calendars.of_player, "player_calendar", ANYONE, GET),
    route("t/<id:tournament>/embed/", embeds.embedding, "embedding", ANYONE, GET),
    route("t/<id:tournament>/alerts/", alerts.of_player, "alerts", ANYONE, GET),
    route("t/<id:tournament>/do/<slug:name>/", actions.act, "act", MEMBER, POST),
    route("t/<id:tournament>/<slug:name>/", screens.screen, "screen", ANYONE, GET),
    route("embed/<id:tournament>/<slug:name>/", embeds.embed, "embed", ANYONE, GET),
    route("address/<token>/", about.confirm_address, "confirm_address", ANYONE, FORM),
    # Games played here
    route("games/", online.listing, "games", ANYONE, GET),
    route("games/new/", online.new, "new_game", MEMBER, FORM),
    route("games/<id:game>/", online.game_page, "game", ANYONE, GET),
    route("games/<id:game>/file/", online.game_file, "game_file", ANYONE, GET),
    route("games/<id:game>/do/<slug:name>/", online.act, "game_act", MEMBER, POST),
    route("games/how-to-play/<slug:kind>/", online.how_to_play, "how_to_play", ANYONE, GET),
    # Games recorded here
    route("played/", recorded.listing, "nights", ANYONE, GET),
    route("played/new/", scoresheet.new, "record_game", MEMBER, FORM),
    route("played/<id:played>/", recorded.played, "played", ANYONE, GET),
    route("played/<id:played>/edit/", scoresheet.edit, "edit_played", MEMBER, FORM),
    route("played/<id:played>/do/<slug:name>/", recorded.act, "played_act", MEMBER, POST),
    # People
    route("ratings/", ratings.titles, "ratings", ANYONE, GET),
    route("ratings/<id:title>/", ratings.leaderboard, "leaderboard", ANYONE, GET),
    route("forecasters/", market.forecasters, "forecasters", ANYONE, GET),
    route("wallet/", market.wallet, "wallet", MEMBER, GET),
    route("members/", profile.suggest, "suggest", MEMBER, GET),
    route("members/<id:member>/", profile.profile, "profile", ANYONE, GET),
    route("account/", retry_on_conflict(settings.preferences), "settings", MEMBER, FORM),
    route("account/tokens/", settings.tokens, "tokens", MEMBER, FORM),
    route("account/calendar/", calendars.own_address, "calendar", MEMBER, FORM),
    route("calendar/<word:secret>.ics", calendars.of_member, "member_calendar", ANYONE, GET),
    route("account/delete/", settings.delete, "delete_account", MEMBER, FORM),
    route("unsubscribe/<token>/", unsubscribe, "unsubscribe", ANYONE, FORM),
    # allauth's pages, under the names that it looks for
    route("account/login/", allauth.login, "account_login", ANYONE, FORM),
    route("account/logout/", allauth.logout, "account_logout", ANYONE, FORM),
    route("account/signup/", retry_on_conflict(allauth.signup), "account_signup", ANYONE, FORM),
    route("account/inactive/", allauth.account_inactive, "account_inactive", ANYONE, GET),
    route("account/reauthenticate/", allauth.reauthenticate, "account_reauthenticate", MEMBER, FORM),
    route("account/email/", allauth.email, "account_email", MEMBER, FORM),
    route(
        "account/confirm/", allauth.email_verification_sent, "account_email_verification_sent", ANYONE, GET
    ),
    route("account/confirm/<key>/", allauth.confirm_email, "account_confirm_email", ANYONE, FORM),
    route("account/password/", allauth.password_change, "account_change_password", MEMBER, FORM),
    route("account/reset/", allauth.password_reset, "account_reset_password", ANYONE, FORM),
    route("account/reset/sent/", allauth.password_reset_done, "account_reset_password_done", ANYONE, GET),
    route(
        "account/reset/done/",
        allauth.password_reset_from_key_done,
        "account_reset_password_from_key_done",
        ANYONE,
        GET,
    ),
    route(
        "account/reset/<word:uidb36>-<slug:key>/",
        allauth.password_reset_from_key,
        "account_reset_password_from_key",
        ANYONE,
        FORM,
    ),
    # Administration
    route("setup/<slug:key>/", retry_on_conflict(administration.setup), "setup", ANYONE, FORM),
    route("admin/", administration.overview, "admin", ADMINISTRATOR, FORM),
    route(
        "admin/titles/new/", retry_on_conflict(administration.edit_title), "new_title", ADMINISTRATOR, FORM
    ),
    route(
        "admin/titles/<id:title>/", retry_on_conflict(administration.edit_title), "title", ADMINISTRATOR, FORM
    ),
    route("admin/titles/<id:title>/ratings/", administration.bring_list, "bring", ADMINISTRATOR, FORM),
    route("admin/first-steps/hide/", first_steps.hide, "hide_first_steps", ADMINISTRATOR, POST),
    route("admin/ratings/", administration.formula, "formula", ADMINISTRATOR, FORM),
    route("admin/members/", administration.members, "members", ADMINISTRATOR, FORM),
    route("admin/mailbox/", mailbox, "mailbox", ADMINISTRATOR, FORM),
    route("admin/webhooks/", webhooks.listing, "webhooks", ADMINISTRATOR, FORM),
    route("admin/webhooks/<id:webhook>/", webhooks.one, "webhook", ADMINISTRATOR, FORM),
    path("api/v1/", api.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.fault
