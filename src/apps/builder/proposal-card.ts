import { words } from "../../documents/words.ts";
import { modifyBatch, update, type Operation } from "../../foundry/documents.ts";
import { say, term } from "../../rules/phrase.ts";
import { SKILLS } from "../../rules/terms.ts";
import { warn } from "../../play/notify.ts";
import { loadCatalog } from "../browser/catalog.ts";
import { isRepeat } from "../shared/repeats.ts";
import { characterFrom } from "./character.ts";
import type { Choices } from "../../data/proposal.ts";
import { keepDeclined } from "./declined.ts";
import { summaryOf } from "./summary.ts";
import { templatePath } from "../../system.ts";

interface Proposal {
  /** The message's id, which the character gets too, so that it cannot be made twice. */
  id: string;
  author: User.Implementation;
  /** As the card shows them, whatever its author has changed since. */
  choices: Choices;
}

const beingAnswered = new Set<string>();

const check = async ({ choices, author }: Proposal) => characterFrom(choices, author, await loadCatalog(["Item"]));

/** The proposal gives way to a note for its author. */
function answer({ id, author }: Proposal, html: string): Operation[] {
  const note = { content: `<p>${html}</p>`, whisper: [author.id], speaker: { alias: game.user.name } };
  return [
    { action: "delete", documentName: "ChatMessage", ids: [id] },
    { action: "create", documentName: "ChatMessage", data: [note] },
  ];
}

async function approve(proposal: Proposal): Promise<void> {
  const { id, author } = proposal;
  const { faults, made } = await check(proposal);
  if (game.actors.has(id)) faults.push(say("RL.Proposal.alreadyMade"));
  if (faults.length > 0 || !made) return warn(faults.map((fault) => words(fault)).join(" "));
  const ownership = author.id ? { [author.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  await modifyBatch([
    { action: "create", documentName: "Actor", data: [{ ...made.data, _id: id, ownership }], keepId: true },
    ...answer(proposal, game.i18n.format("RL.Proposal.approved", { link: `@UUID[Actor.${id}]` })),
  ]);
  if (!author.character && game.actors.has(id)) await update(author, { character: id });
}

async function decline(proposal: Proposal): Promise<void> {
  const note = game.i18n.format("RL.Proposal.declined", { name: proposal.choices.name });
  await keepDeclined(proposal.author, proposal);
  await modifyBatch(answer(proposal, foundry.utils.escapeHTML(note)));
}

async function answerOnce(proposal: Proposal, give: typeof approve): Promise<void> {
  if (beingAnswered.has(proposal.id) || !game.messages.has(proposal.id)) return;
  beingAnswered.add(proposal.id);
  await give(proposal).finally(() => beingAnswered.delete(proposal.id));
}

/** Draws a player's proposed character, which a GM can approve or decline. */
export async function drawProposal(message: ChatMessage, body: HTMLElement): Promise<void> {
  const { id, author } = message;
  if (!id || !author) return body.replaceChildren(game.i18n.localize("RL.Proposal.noAuthor"));
  const choices = message.toObject().system as Choices;
  const proposal = { id, author, choices };
  const { faults, made, price } = await check(proposal);
  const raised = SKILLS.filter((skill) => choices.skills[skill] !== 1);
  body.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("builder/proposal"), {
    ...{ price, isGM: game.user.isGM },
    summary:
      made && (await foundry.applications.handlebars.renderTemplate(templatePath("builder/summary"), summaryOf(made))),
    skills: raised.map((skill) => `${words(term(skill))} ${choices.skills[skill]}`),
    faults: faults.map((fault) => words(fault)),
  });
  for (const [name, give] of Object.entries({ approve, decline })) {
    body
      .querySelector(`[data-answer="${name}"]`)
      ?.addEventListener("click", (event) => isRepeat(event) || void answerOnce(proposal, give));
  }
}
