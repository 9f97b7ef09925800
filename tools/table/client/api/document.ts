import { copy, type Data, dataOf, diff, expand, listOf, merge, type Stored, valueAt } from "../../common/data.ts";
import { EMBEDDED, type Kind, LEVELS } from "../../common/protocol.ts";
import { levelOf, uuidOf } from "../../common/store.ts";
import { manifest } from "../wire.ts";
import type { ApplicationV2 } from "./application.ts";
import { Collection } from "./collection.ts";
import type { Folder, User } from "./documents.ts";
import { TypeDataModel } from "./fields.ts";
import { cleanSource, dataModels, migrate } from "./schemas.ts";
import { strictInstances } from "./strict.ts";
import { classOf, me, sheetClassOf, world } from "./world.ts";
import { createAll, deleteAll, updateAll, type WriteOptions } from "./writes.ts";

interface Context {
  parent?: BaseDocument | null;
  pack?: string | null;
}

const sheets = new WeakMap<BaseDocument, ApplicationV2>();

export class BaseDocument {
  static documentName: Kind;
  declare _source: Stored;
  declare name: string;
  declare type: string;
  declare sort: number;
  declare flags: Data;
  declare system: TypeDataModel | Data;
  readonly parent: BaseDocument | null;
  readonly pack: string | null;
  /** The open windows that show this document. */
  readonly apps: Record<string, ApplicationV2> = {};

  constructor(data: Data, { parent = null, pack = null }: Context = {}) {
    this.parent = parent;
    this.pack = pack ?? parent?.pack ?? null;
    this._load(data);
  }

  /** Takes new stored data. The documents inside it keep their identity. */
  _load(data: Data): void {
    const kind = this.documentName;
    const source = cleanSource(kind, migrate(kind, data.type, copy(data)), false);
    // The source changes in place, so a reference to it that was taken earlier is no snapshot.
    this._source = "_source" in this ? merge(this._source, source) : source;
    const inside = Object.entries(EMBEDDED[kind] ?? {}) as [Kind, string][];
    for (const [key, value] of Object.entries(this._source)) {
      // This leaves alone a field that the class reads through a getter, such as a message's author.
      if (!inside.some(([, field]) => field === key)) Reflect.set(this, key, copy(value));
    }
    const Model = dataModels[kind]?.[this.type];
    if (Model) this.system = new Model(dataOf(this._source.system), { parent: this });
    for (const [childKind, field] of inside) this._loadChildren(childKind, field);
    this.prepareData();
  }

  _loadChildren(kind: Kind, field: string): void {
    const old = this._children(kind);
    const children = new Collection<BaseDocument>();
    for (const data of listOf(this._source[field])) {
      const child = old?.get(data._id);
      child?._load(data);
      children.set(data._id, child ?? new (classOf(kind))(data, { parent: this }));
    }
    Reflect.set(this, field, children);
  }

  _children(kind: string): Collection<BaseDocument> | undefined {
    const field = EMBEDDED[this.documentName]?.[kind as Kind] ?? "";
    return Object.hasOwn(this, field) ? (Reflect.get(this, field) as Collection<BaseDocument>) : undefined;
  }

  get _model(): TypeDataModel | undefined {
    return "system" in this && this.system instanceof TypeDataModel ? this.system : undefined;
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  get documentName(): Kind {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  get id(): string {
    return this._source._id;
  }

  /** Null for a document that has no id yet. The table itself asks only stored ones. */
  get uuid(): string {
    if (!this.id) return null as never;
    return uuidOf(this.documentName, this.id, this.parent?.uuid ?? (this.pack ? `Compendium.${this.pack}` : undefined));
  }

  /** The source holds the folder's id, but this is the document. */
  get folder(): Folder | null {
    return world.Folder.get(String(this._source.folder)) ?? null;
  }

  getUserLevel(user: User): number {
    if (this.pack) return user.isGM ? LEVELS.OWNER : LEVELS.OBSERVER;
    return this.parent && this.documentName !== "Actor"
      ? this.parent.getUserLevel(user)
      : levelOf(user._source, this._source);
  }

  testUserPermission(user: User, level: number | keyof typeof LEVELS): boolean {
    return this.getUserLevel(user) >= (typeof level === "string" ? LEVELS[level] : level);
  }

  get isOwner(): boolean {
    return this.testUserPermission(me(), "OWNER");
  }

  get limited(): boolean {
    return this.getUserLevel(me()) === LEVELS.LIMITED;
  }

  get visible(): boolean {
    return this.testUserPermission(me(), "LIMITED");
  }

  get sheet(): ApplicationV2 {
    const sheet = sheets.get(this) ?? new (sheetClassOf(this))({ document: this });
    sheets.set(this, sheet);
    return sheet;
  }

  render(): void {
    for (const app of Object.values(this.apps)) void app.render();
  }

  toObject(): Stored {
    return copy(this._source);
  }

  toJSON(): Stored {
    return this.toObject();
  }

  toDragData(): { type: Kind; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }

  getFlag(scope: string, key: string): unknown {
    return valueAt(this.flags, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }

  /** What these changes would really change, once cleaned. */
  _diff(changes: Data): Data {
    const kind = this.documentName;
    const expanded = migrate(kind, this._source.type, copy(expand(changes)));
    return diff(this._source, cleanSource(kind, merge(this.toObject(), expanded), true));
  }

  updateSource(changes: Data): Data {
    const changed = this._diff(changes);
    this._load(merge(this.toObject(), changed));
    return changed;
  }

  static async create(data: Data, options?: WriteOptions): Promise<BaseDocument | undefined> {
    return (await this.createDocuments([data], options))[0];
  }

  static createDocuments(list: Data[], options?: WriteOptions): Promise<BaseDocument[]> {
    return createAll(this.documentName, list, options);
  }

  static updateDocuments(list: Data[], options?: WriteOptions): Promise<BaseDocument[]> {
    return updateAll(this.documentName, list, options);
  }

  static deleteDocuments(ids: string[], options?: WriteOptions): Promise<BaseDocument[]> {
    return deleteAll(this.documentName, ids, options);
  }

  async update(changes: Data, options: WriteOptions = {}): Promise<this | undefined> {
    const context = { ...options, parent: this._writable().parent };
    const changed = await classOf(this.documentName).updateDocuments([{ ...changes, _id: this.id }], context);
    return changed.length ? this : undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this> {
    await classOf(this.documentName).deleteDocuments([this.id], { ...options, parent: this._writable().parent });
    return this;
  }

  async createEmbeddedDocuments(kind: Kind, list: Data[], options?: WriteOptions): Promise<BaseDocument[]> {
    return classOf(kind).createDocuments(list, { ...options, parent: this._writable() });
  }

  async updateEmbeddedDocuments(kind: Kind, list: Data[], options?: WriteOptions): Promise<BaseDocument[]> {
    return classOf(kind).updateDocuments(list, { ...options, parent: this._writable() });
  }

  async deleteEmbeddedDocuments(kind: Kind, ids: string[], options?: WriteOptions): Promise<BaseDocument[]> {
    return classOf(kind).deleteDocuments(ids, { ...options, parent: this._writable() });
  }

  /** Overwrites this document, and all inside it, with an exported one. Its id, place and owners stay. */
  async importFromJSON(json: string): Promise<this> {
    const data = dataOf(JSON.parse(json));
    for (const [kind, field] of Object.entries(EMBEDDED[this.documentName] ?? {}) as [Kind, string][]) {
      await this.deleteEmbeddedDocuments(kind, this._children(kind)?.map((child) => child.id) ?? []);
      await this.createEmbeddedDocuments(kind, listOf(data[field]), { keepId: true });
      delete data[field];
    }
    await this.update({ ...data, folder: undefined, sort: undefined, ownership: undefined });
    return this;
  }

  _writable(): this {
    if (this.pack) throw new Error(`The compendium ${this.pack} is locked.`);
    return this;
  }

  async _preCreate(data: Data, options: WriteOptions, user: User): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: WriteOptions, user: User): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }

  _onCreate(...args: [data: Data, options: object, userId: string]): void;
  _onCreate(): void {}
  _onUpdate(...args: [changes: Data, options: object, userId: string]): void;
  _onUpdate(): void {}
  _onDelete(...args: [options: object, userId: string]): void;
  _onDelete(): void {}
}
strictInstances("Document", BaseDocument);

function flagPath(scope: string, key: string): string {
  if (![manifest.id, "core", "world"].includes(scope)) throw new Error(`"${scope}" is not a valid flag scope.`);
  return `${scope}.${key}`;
}
