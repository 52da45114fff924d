"""The administrator's pages for the site's name, its titles, ratings and members."""

import secrets

from allauth.account.models import EmailAddress
from allauth.account.utils import perform_login
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone

from tiltyard.core import elo
from tiltyard.core.players import folded
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.errors import FileError
from tiltyard.screens import icon
from tiltyard.screens.fields import Fields
from tiltyard.screens.list_preview import preview_of
from tiltyard.screens.lists import listed_in
from tiltyard.site import limits
from tiltyard.site.games.ratings import lists
from tiltyard.site.games.recorded.tables import in_a_pool
from tiltyard.site.models import Account, Community, Formula, Logo, Title, Tournament
from tiltyard.site.pages.administration.first_steps import first_steps
from tiltyard.site.pages.administration.forms import CommunityForm, FormulaForm, SetupForm, TitleForm
from tiltyard.site.pages.administration.mailbox import held_up
from tiltyard.site.pages.administration.webhooks import troubled
from tiltyard.site.people.deleting import is_last_administrator
from tiltyard.site.tournaments.live import refresh_pages
from tiltyard.site.web.errors import in_words
from tiltyard.site.web.quick_page import after_login
from tiltyard.site.web.rendering import fields_of, page, paged, posted
from tiltyard.words.figures import listing
from tiltyard.words.translation import _, ngettext, spoken


def setup(request: HttpRequest, key: str) -> HttpResponse:
    community = Community.get()
    if not secrets.compare_digest(key, community.setup_key):
        raise Refusal("setup.used")
    form = SetupForm(posted(request), initial={"community": community.name})
    if not form.is_valid():
        return page(request, "administration/setup.html", {"form": form})
    given = form.cleaned_data
    account = Account(name=given["name"], email=given["email"], is_administrator=True, language=spoken())
    account.set_password(given["password"])
    with transaction.atomic():
        if not Community.objects.filter(setup_key=key).update(setup_key="", name=given["community"]):
            raise Refusal("setup.used")
        account.save()
        EmailAddress.objects.create(user=account, email=account.email, primary=True, verified=True)
    response: HttpResponse = perform_login(
        request, account, redirect_url=after_login(request, reverse("admin"))
    )
    return response


def _saved(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("Saved."))
    return redirect("admin")


def overview(request: HttpRequest) -> HttpResponse:
    form = CommunityForm(posted(request), request.FILES or None, instance=Community.get())
    if form.is_valid():
        _save_community(form)
        return _saved(request)
    context = {
        "form": form,
        "limits": limits,
        "usual_accent": icon.ACCENT,
        "first_steps": first_steps(),
        "titles": Title.objects.all(),
        "formula": Formula.current(),
        "mail_held_up": held_up().exists(),
        "webhooks_troubled": troubled().exists(),
    }
    return page(request, "administration/overview.html", context)


@transaction.atomic
def _save_community(form: CommunityForm) -> None:
    # Locked, so that two administrators cannot leave it naming a logo that one of them has deleted.
    was = Community.objects.select_for_update().filter(pk=1).first() or Community()
    community, logo = form.instance, form.cleaned_data["new_logo"]
    community.logo = logo.digest if logo else "" if form.cleaned_data["remove_logo"] else was.logo
    if (community.name, community.accent, community.logo) != (was.name, was.accent, was.logo):
        refresh_pages(Tournament.objects.all())
    Logo.objects.exclude(digest=community.logo).delete()
    if logo:
        logo.save()
    form.save()


def edit_title(request: HttpRequest, title: int | None = None) -> HttpResponse:
    game = Title() if title is None else get_object_or_404(Title, pk=title)
    used = Tournament.objects.filter(title=title or 0)
    needed = bool(game.plays) or used.exists() or bool(title and (game.recorded.exists() or in_a_pool(game)))
    if "delete" in request.POST and title and not needed:
        game.delete()
        return _saved(request)
    form = TitleForm(posted(request), instance=game)
    if form.is_valid():
        with transaction.atomic():
            refresh_pages(used)
            form.save()
            if title and "low_wins" in form.changed_data:
                lists.rerate(title, lists.EVER)
        return _saved(request)
    return page(request, "administration/title.html", {"form": form, "game": title, "used": needed})


def bring_list(request: HttpRequest, title: int) -> HttpResponse:
    game, fields, problem = get_object_or_404(Title, pk=title), fields_of(request), None
    if request.method == "POST":
        try:
            _bring(request, game, fields)
            return redirect("leaderboard", title)
        except TiltyardError as error:
            problem = in_words(error)
    context = {"game": game, "preview": preview_of(fields), "problem": problem}
    return page(request, "administration/bring.html", context)


def _bring(request: HttpRequest, game: Title, fields: Fields) -> None:
    listed = listed_in(fields)
    names = [folded(player.name) for player in listed.players]
    accounts = {a.folded_name: a for a in Account.objects.filter(folded_name__in=names, is_active=True)}
    figures, strangers = {}, []
    for name, (line, player, _email) in zip(names, listed.entries, strict=True):
        if name not in accounts:
            strangers.append(player.name)
        elif player.rating is None or name in figures:
            raise FileError(_("{name} needs one line, with a rating.", name=player.name), line)
        else:
            figures[name] = accounts[name], player.rating, player.games or 0
    if not figures:
        raise FileError(_("Nobody on this list is a member. Write the names as their profiles have them."))
    with transaction.atomic():
        lists.bring(game, figures.values())
    messages.success(
        request,
        ngettext("{count} starting rating was set.", "{count} starting ratings were set.", len(figures)),
    )
    if strangers:
        messages.warning(
            request, _("No member is called {names}, so they were left out.", names=listing(strangers))
        )
    for note in listed.notes:
        messages.warning(request, note)


def formula(request: HttpRequest) -> HttpResponse:
    now = Formula.current()
    form = FormulaForm(posted(request), initial=now._asdict() | {"w": f"{now.w / 10:g}"})
    if not form.is_valid():
        return page(request, "administration/formula.html", {"form": form})
    given = form.cleaned_data
    with transaction.atomic():
        lists.change_formula(
            elo.Formula(given["k"], given["d"], given["w"]), lists.EVER if given["past"] else timezone.now()
        )
    return _saved(request)


def members(request: HttpRequest) -> HttpResponse:
    fields, active = fields_of(request), Account.objects.filter(is_active=True)
    if request.method == "POST":
        member, rights = get_object_or_404(active, pk=fields.needed("member")), fields["rights"]
        if rights != "administrator" and is_last_administrator(member):
            raise Refusal("administrator.last")
        active.filter(pk=member.pk).update(
            is_administrator=rights == "administrator", chosen_to_create=rights == "creator"
        )
        messages.success(request, _("Saved."))
        return redirect(request.get_full_path())
    found = active.filter(folded_name__contains=folded(fields["q"][:200])).order_by("folded_name")
    return page(request, "administration/members.html", {"asked": fields, "found": paged(request, found)})
