"""How the core meets this skill."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from oracle.common.errors import WearerOnlyError
from oracle.core.guessing import Doubtful, Guessing
from oracle.core.outcomes import Confirmation, Context, Outcome
from oracle.core.own_requests import Ask
from oracle.core.replies import CoreLine
from oracle.core.requests import Request, Said, Teach
from oracle.core.skill import HelpTopic, Skill
from oracle.core.skill_set import SkillSet
from oracle.language.placements import thing_sought
from oracle.recall.inquiry import read_inquiry
from oracle.recall.quotations import OPENINGS
from oracle.recall.respelling import respelt
from oracle.recall.store import Vault
from oracle.recall.vault import Scope
from oracle.skills.agenda.cancelling import names_no_plan
from oracle.skills.agenda.requests import Drop
from oracle.skills.answers import grammar, handlers
from oracle.skills.answers.deeds import deed_asked
from oracle.skills.answers.introductions import introduce
from oracle.skills.answers.limits import beyond_me
from oracle.skills.answers.places import whereabouts
from oracle.skills.answers.replies import AnswerLine
from oracle.skills.answers.requests import Locate, Recall, read_locate
from oracle.skills.outlook.handlers import listed_by, when
from oracle.skills.outlook.requests import Listing
from oracle.skills.profile.store import Profile


def _of_a_plan(context: Context) -> Outcome | None:
    """ "When did I last feed the cat" is not about the reminder to."""
    deed = deed_asked(context.said, context.local)
    return None if deed and deed.of_the_time else when(context)


def _of_a_guest(request: Ask, context: Context) -> Outcome:
    if request.refusal in (CoreLine.WITHDRAWN, CoreLine.PART_NOT_FOLLOWED, CoreLine.NOT_CORRECTED):
        return Outcome(request.refusal)
    if request.refusal == CoreLine.NO_ANSWER:
        return handlers.ask(request, context)
    if greeted := introduce(context):
        return greeted
    raise WearerOnlyError


def _ask(request: Ask, context: Context) -> Outcome:
    if context.gate.is_guest:
        return _of_a_guest(request, context)
    about_a_plan = None if request.guarded else _of_a_plan(context)
    limit = (
        None
        if request.refusal in (CoreLine.WITHDRAWN, CoreLine.NO_ANSWER)
        else beyond_me(context.said)
    )
    if limit and not request.guarded and (offer := handlers.offer_to_do(context)):
        limit = replace(offer, reply=f"{limit.reply} {offer.reply}")
    found = introduce(context) or about_a_plan or limit or _of_its_gist(request, context)
    return found or handlers.ask(request, context)


def _of_its_gist(request: Ask, context: Context) -> Outcome | None:
    """The words of a remark beside a question would only hide the note that answers it."""
    if request.guarded or not ((gist := request.gist) and gist.directed):
        return None
    context = replace(context, said=gist.query)
    return _of_a_plan(context) or beyond_me(gist.query) or handlers.from_memory(gist, context)


def _check(request: Doubtful, context: Context) -> Outcome:
    perform = partial(context.gate[SkillSet].perform, request.meant)
    pending = Confirmation(on_yes=perform, on_no=AnswerLine.LEFT_ALONE, continues=True)
    return Outcome(f"Do you mean “{request.plain}”?", awaits=pending, served=False)


class AnswersSkill(Skill):
    grammar = grammar
    builders = {
        "locate": read_locate,
        "recall": lambda match, now: Recall(match.line.source.strip()),
    }
    handlers = {Locate: handlers.ask, Recall: handlers.ask, Ask: _ask, Doubtful: _check}
    lines, common_lines = (*AnswerLine, *OPENINGS), 1

    def claim(self, ask: Ask, context: Context) -> Request | None:
        if _of_a_plan(context) or introduce(context) or _of_its_gist(ask, context):
            return None
        if ask.directed and not ask.guarded and handlers.is_for_memory(context):
            return None

        def fits(guess: Request) -> bool:
            """With no plan of that name, "when is my anniversary" may be for a note."""
            if isinstance(guess, Listing) and guess.named:
                return bool(listed_by(guess, context))
            return not (isinstance(guess, Drop) and names_no_plan(guess, context))

        mends = context.reworded and context.last is not None and context.last.outcome.kept
        woke = context.follows_wake or isinstance(mends, Teach)
        return self.gate[Guessing].read(ask, context.local, woke=woke, fits=fits)

    def is_familiar(self, request: Request, said: Said) -> bool:
        """It seeks a thing whose place is known, or words that those it asks about have used."""
        gate, index = self.gate, self.gate[Vault].index
        if thing := request.subject if isinstance(request, Locate) else thing_sought(said.text):
            return bool(whereabouts(gate, thing, said.now))
        with index.connected():
            inquiry = read_inquiry(said.text, said.now, index, gate[Profile].user.name)
            if inquiry.hearsay or not (inquiry.subject or inquiry.reported):
                return False
            scope = Scope(speakers=inquiry.subject or None)
            wanted = [[term] for term in inquiry.terms] or [list(inquiry.cues)]
            return all(words and index.newest(scope, 1, words) for words in wanted)

    def respell(self, request: Request, said: Said) -> str | None:
        if isinstance(request, Ask) and not thing_sought(said.text):
            return None
        return respelt(said.text, self.gate[Vault].index, said.now, self.gate[Profile].user.name)

    def help_topics(self) -> Sequence[HelpTopic]:
        ready = self.gate.brain is not None
        how = "What I can't answer from memory I ask your Brain, unless you're incognito."
        text = how if ready else "I answer from what you've told me. For more, pair a Brain."
        return [HelpTopic("questions", text, "brain answers knowledge", ready)]
