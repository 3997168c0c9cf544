"""What a question is allowed, worked out afresh each time the answer service asks."""

from collections.abc import Callable

from brain.answers.service import Asker
from brain.server.access import Call
from brain.state.store import Store
from oracle.link.wire import Question, SetSwitch
from oracle.switches import Switch


async def asker_for(call: Call, question: Question | None = None) -> Callable[[], Asker]:
    household, wearer = call.household, call.wearer
    hub_says = question.cloud if question and call.device.role == "hub" else None
    when_asked = await household.read(lambda store: store.switches.read(wearer))

    def current(store: Store) -> Asker:
        state = store.switches.read(wearer)
        mirrored = state.switches if state else {}
        cloud = mirrored.get(Switch.CLOUD, False)
        incognito = mirrored.get(Switch.INCOGNITO, False) or mirrored.get(Switch.VEIL, False)
        if hub_says is not None:
            # The hub's word is fresher than the mirror, until a later push arrives.
            fresher = state == when_asked
            cloud = hub_says and (fresher or cloud)
            incognito = incognito and not fresher
        asked_for = {
            request.action.switch: request.action.on
            for request in store.requests.pending(wearer)
            if isinstance(request.action, SetSwitch)
        }
        options = store.options.read(wearer, household.settings.starting_options)
        return Asker(
            wearer=wearer,
            profile=store.mirrors.read(wearer),
            wearer_cloud=(
                cloud and asked_for.get(Switch.CLOUD, True) and store.devices.exists(call.device.id)
            ),
            incognito=(
                incognito
                or asked_for.get(Switch.INCOGNITO, False)
                or asked_for.get(Switch.VEIL, False)
            ),
            cloud_enabled=options.cloud_enabled,
            share_profile=options.share_profile,
            monthly_budget_usd=options.monthly_budget_usd,
        )

    return lambda: household.read_now(current)
