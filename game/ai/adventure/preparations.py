"""The tasks by which a party grows stronger: lairs, landmarks, shops, quests, gates, encounters and rest."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from game.ai.adventure.errands import Task
from game.ai.adventure.outlook import Outlook
from game.ai.adventure.prices import LIFE
from game.ai.adventure.quests import open_quests, places_for, quest_gain
from game.ai.adventure.routes import BandRoutes, Team
from game.ai.adventure.shopping import Deal, best_deals, deals
from game.ai.adventure.worth import effects_worth
from game.engine.entities import Entity
from game.engine.hexsets import Hex, hexset, members
from game.i18n import ContentText, Message
from game.rules.adventure.blight import blighted
from game.rules.adventure.cards import Moment, Shop
from game.rules.adventure.engaging import provoke_refusal
from game.rules.adventure.geography import Site
from game.rules.adventure.journey import Journey
from game.rules.adventure.life import base_recovery, missing_life
from game.rules.adventure.odds import luck_odds
from game.rules.adventure.sites import is_closed, is_hidden_shop, shop_at, treasures_left

# Gains, in soulshards.
_UNKNOWN_SHOP = 0.8  # for its quest, and for knowing its wares
_UNKNOWN_WARES = 0.4  # for each soulshard that there is to spend
_GATE = 1.0  # for each avatar: the time that its Shadows lose

_USUAL_PRICE = 5
_NEARBY = 3  # places of a kind that are looked at, and one more for every other avatar
_LAIR_TEAM, _WILD_TEAM, _SHOP_TEAM = 4, 3, 3  # the most avatars that are sent
_GATE_ODDS = 0.8  # below which a gate's Guardian is not worth the risk

_LAIR = Message("A lair's creature yields a treasure and soulshards.")
_QUEST_LAIR = Message("A victory in that lair would fulfil a quest.")
_LANDMARK_AHEAD = Message("A landmark has something to find, and takes no action.")
_MAY_HAVE_WARES = {
    "city": Message("An unknown city may have wares."),
    "mystic": Message("An unknown mystic may have wares."),
}
_GATE_GUARDIAN = Message("The gate's Guardian has a treasure, and its defeat slows the Shadows.")
_WILD = Message("A provoked creature yields soulshards.")
_WILD_ON_BLIGHT = Message("A victory on blight cleanses it, and yields more soulshards.")
_HURT = Message("There are too many wounds for what lies ahead.")


def preparations(outlook: Outlook, focus: Hex) -> list[Task]:
    """Of places that are as good, those nearer to the `focus` of the party are taken."""
    tasks = [*_lairs(outlook), *_landmarks(outlook), *_gates(outlook), *_shops(outlook)]
    for band in outlook.routes.bands(outlook.party):
        if not band.acted:
            tasks += [*_quests(outlook, band), *_encounters(outlook, band, focus), *_rests(outlook, band)]
    return tasks


def _nearby(outlook: Outlook, hexes: Iterable[Hex]) -> list[Hex]:
    hexes, count = list(hexes), _NEARBY + len(outlook.party) // 2
    if len(hexes) > count:
        camps, distance = {outlook.state.position[it] for it in outlook.party}, outlook.state.board.distance
        hexes.sort(key=lambda hex_: min(distance(hex_, camp) for camp in camps))
    return hexes[:count]


def _nearby_sites(outlook: Outlook, sites: Iterable[Site]) -> list[Site]:
    return [outlook.state.geography.site_at[it] for it in _nearby(outlook, (site.at for site in sites))]


def _lairs(outlook: Outlook) -> Iterator[Task]:
    state = outlook.state
    lairs = state.geography.sites_of("lair")
    if not (state.library.generator.looted_shards or open_quests(state, Moment.VICTORY)):
        lairs = [it for it in lairs if treasures_left(state, it.entity) > 0]
    for site in _nearby_sites(outlook, lairs):
        gain = partial(outlook.fight_gain, kind="lair", at=site.at, foe=outlook.foe_at(site))
        rich = treasures_left(state, site.entity) > 0 or state.library.generator.looted_shards
        yield Task("enter", site.at, _LAIR if rich else _QUEST_LAIR, gain, most=_LAIR_TEAM)


def _landmarks(outlook: Outlook) -> Iterator[Task]:
    state = outlook.state
    occupied = {state.position[it] for it in outlook.party}  # only the end of a move draws the card
    for at in _nearby(outlook, (it for it in state.landmarks if it not in occupied)):
        gain = outlook.priorities.landmark + quest_gain(state, Moment.LANDMARK, outlook.party[:1], at)
        yield Task("visit", at, _LANDMARK_AHEAD, partial(_fixed, gain), most=_WILD_TEAM)


def _fixed(gain: float, team: Team) -> float:
    return gain


def _gates(outlook: Outlook) -> Iterator[Task]:
    state = outlook.state

    def gain(site: Site, team: Team) -> float:
        foe = outlook.foe_at(site)
        if outlook.estimate(team, "guardian", site.at, foe).victory < _GATE_ODDS:
            return 0
        prize = _GATE * len(state.avatars) * (state.xulthul is None)
        return outlook.fight_gain(team, "guardian", site.at, foe, prize)

    for site in state.geography.sites_of("gate"):
        if site.entity not in state.won_gates and gain(site, outlook.party) > 0:
            yield Task("challenge", site.at, _GATE_GUARDIAN, partial(gain, site))


def _shops(outlook: Outlook) -> Iterator[Task]:
    state, buys = outlook.state, outlook.skills.shops

    @cache
    def offers(buyer: Entity, at: Hex) -> list[Deal]:
        shop = shop_at(state, at)
        assert shop is not None
        return list(deals(state, buyer, state.geography.site_at[at], shop))

    def gain(at: Hex, team: Team) -> float:
        purse = sum(state.shards[it] for it in team)
        chosen = best_deals((deal for it in team for deal in offers(it, at)), purse, len(team))
        return sum(gain for gain, _ in chosen) + (
            quest_gain(state, Moment.PURCHASE, team, at) if chosen else 0
        )

    def unknown(team: Team) -> float:
        purse = sum(state.shards[it] for it in team) if buys else 0
        return _UNKNOWN_SHOP + _UNKNOWN_WARES * min(_USUAL_PRICE, purse)

    sites = (
        it
        for it in state.geography.sites.values()
        if (buys and shop_at(state, it.at)) or (is_hidden_shop(state, it) and not is_closed(state, it))
    )
    for site in _nearby_sites(outlook, sites):
        if shop := shop_at(state, site.at):
            yield Task("shop", site.at, _worth_a_visit(shop), partial(gain, site.at), most=_SHOP_TEAM)
        else:
            yield Task("visit", site.at, _MAY_HAVE_WARES[site.type], unknown, most=_SHOP_TEAM)


def _worth_a_visit(shop: Shop) -> Message:
    return Message("The {shop} has something worth its price.", shop=ContentText(shop.name))


def _quests(outlook: Outlook, band: BandRoutes) -> Iterator[Task]:
    """Those that ask only for somebody to get somewhere."""
    state, team = outlook.state, tuple(band.band)
    for quest in open_quests(state, Moment.ARRIVAL):
        hexes = (band.within_reach | hexset(state.geography.site_at)) & ~band.stops & ~(1 << band.here)
        if places := places_for(state, quest, team, hexes):
            at = min(places, key=band.cost)
            why = Message("Arriving there fulfils the quest {quest}.", quest=ContentText(quest.name))
            worth = effects_worth(state, team[0], quest.reward)

            def gain(team: Team, at: Hex = at, worth: float = worth) -> float:
                there = any(state.position[it] == at for it in team)
                return 0 if there else min(worth, quest_gain(state, Moment.ARRIVAL, team, at))

            yield Task("visit", at, why, gain, most=1)


def provoking_gain(outlook: Outlook, at: Hex, team: Team, now: bool = True) -> float:
    state = outlook.state
    if now and any(state.progress[it].began == at for it in team):  # S8
        return 0
    luck = max(state.bonus(it, "luck") for it in team)
    gain = outlook.fight_gain(team, "wild", at) - outlook.priorities.worth_a_fight
    return float(luck_odds(state.library.combat.provoke, luck)) * gain


def _encounters(outlook: Outlook, band: BandRoutes, focus: Hex) -> Iterator[Task]:
    """The best place in reach to provoke a creature, and any where a quest asks for a victory."""
    state, blight = outlook.state, blighted(outlook.state)
    hexes = band.within_reach & ~hexset((*state.geography.site_at, *state.landmarks)) & ~state.geography.water
    if provoke_refusal(state, band.band):
        hexes &= ~(1 << band.here)
    hexes &= ~hexset(filter(None, (state.progress[it].began for it in band.band)))
    choices = [list(members(hexes & blight or hexes))]
    choices += (places_for(state, it, tuple(band.band), hexes) for it in open_quests(state, Moment.VICTORY))
    for at in {min(it, key=lambda hex_: band.cost(focus, hex_)): None for it in choices if it}:
        why = _WILD_ON_BLIGHT if blight >> at & 1 else _WILD
        yield Task("provoke", at, why, partial(provoking_gain, outlook, at), deadline=0, most=_WILD_TEAM)


def resting_gain(state: Journey, team: Team) -> float:
    """Life is dearer to one that has little."""
    gain = 0.0
    for avatar in team:
        missing = missing_life(state, avatar)
        mended = min(missing, base_recovery(state, resting=True)) - min(missing, base_recovery(state))
        if not state.progress[avatar].spent:
            gain += mended * (LIFE + missing / state.full_life(avatar))
    return gain


def _rests(outlook: Outlook, band: BandRoutes) -> Iterator[Task]:
    if resting_gain(outlook.state, tuple(band.band)):

        def gain(team: Team) -> float:
            return resting_gain(outlook.state, tuple(it for it in team if it in band.band))

        yield Task("rest", band.here, _HURT, gain)
