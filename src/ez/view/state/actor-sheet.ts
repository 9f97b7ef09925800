import { line, type Text } from "../../../core/text.ts";
import type { Option } from "../../../core/view.ts";
import type { ActorRecord, Viewer, World } from "../../../core/world.ts";
import {
  DURATIONS,
  type EzActor,
  isOneOf,
  ITEM_TYPES,
  type ItemType,
  RUIN_LENGTH,
  SIDES,
  SOURCE_TYPES,
  type StatusRecord,
  TRACK_KINDS,
  TRACK_LIMIT,
} from "../../rules/state/records.ts";
import { STORY } from "../../rules/state/story.ts";
import { countsNow, inheritanceFault, isOfType, ownTraits, sightOf, traitsOf } from "../../rules/state/traits.ts";
import { notesView } from "./notes.ts";
import { documentOptions, optionsOf } from "./options.ts";
import { traitViews } from "./trait.ts";

export interface SheetViewer {
  viewer: Viewer;
  world: World;
  editable: boolean;
  /** Whether Foundry lists this actor for the viewer. Other factions and places are not offered as sources. */
  isListed(this: void, uuid: string): boolean;
}

function ownStatuses(actor: ActorRecord): StatusRecord[] {
  return ownTraits(actor).flatMap((trait) => (isOfType(trait, "status") ? [trait.item] : []));
}

/** The statuses that are over and that this viewer may tidy away. */
export function endedStatuses(actor: ActorRecord, viewer: Pick<Viewer, "isGM">): StatusRecord[] {
  return ownStatuses(actor).filter((item) => item.system.ended && sightOf(item, viewer) === "all");
}

/** The statuses drawn on an actor's tokens, where everyone sees them. */
export function tokenStatuses(actor: ActorRecord): { id: string; name: Text; img: string }[] {
  return ownStatuses(actor)
    .filter((item) => countsNow(item) && sightOf(item, { isGM: false }) !== "none")
    .map(({ id, name, img }) => ({ id, name, img }));
}

/** What the form under each list asks for besides a name. */
function choiceFor(type: ItemType, actor: EzActor): { field: string; options: Option[]; length?: object } {
  if (type === "aspect") return { field: "side", options: optionsOf("side", SIDES) };
  if (type === "track") {
    return { field: "kind", options: optionsOf("kind", TRACK_KINDS), length: { usual: RUIN_LENGTH, max: TRACK_LIMIT } };
  }
  // The tags of a faction or place describe it; those of a person mostly pass.
  const usual = isOneOf(SOURCE_TYPES, actor.type) ? "permanent" : "scene";
  return { field: "scope", options: optionsOf("scope", DURATIONS, usual) };
}

export function actorSheetView(actor: EzActor, { viewer, world, editable, isListed }: SheetViewer): object {
  const traits = traitViews(traitsOf(world, actor), viewer, editable);
  const ended = editable ? endedStatuses(actor, viewer).map(({ id, name }) => ({ id, name })) : [];
  const groups = ITEM_TYPES.map((type) => {
    const choice = choiceFor(type, actor);
    return {
      type,
      title: line(`ez.state.group.${type}`),
      rows: traits.filter((row) => row.type === type),
      ended: type === "status" ? ended : [],
      prompt: line(`ez.state.new.${type}`),
      label: line(`ez.state.field.${choice.field}`),
      ...choice,
    };
  });
  const offered = editable ? world.actors(SOURCE_TYPES).filter(({ uuid }) => isListed(uuid)) : [];
  // An actor in an unlocked compendium can be edited, but takes no part in play.
  const isInPlay = editable && Boolean(world.actor(actor.uuid));
  const isPlace = actor.type === "place";
  const isHere = isPlace && world.ledger(STORY).place === actor.uuid;
  return {
    typeName: line(`ez.state.type.${actor.type}`),
    isGM: viewer.isGM,
    concept: actor.system.concept,
    mayDraw: isInPlay && !isPlace,
    mayVisit: isInPlay && isPlace && !isHere && viewer.isGM,
    isHere,
    sources: actor.system.sources.map((uuid) => {
      const name = world.actor(uuid)?.name ?? line("ez.state.sourceGone");
      return { uuid, name, mayOpen: editable && isListed(uuid) };
    }),
    sourceOptions: documentOptions(offered.filter((source) => !inheritanceFault(world, actor, source))),
    groups: groups.filter(({ rows }) => editable || rows.length),
    notes: notesView(actor.system.notes),
  };
}
