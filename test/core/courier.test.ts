import { expect, test } from "vitest";
import { Courier } from "../../src/core/courier.ts";

const intent = { do: "undo", at: { ledger: "village" }, revision: 0 };
const reply = { kind: "reply", id: "id1", result: { ok: true, made: [] } };

function setUp({ writerTab = () => "tab", onSend = () => {} } = {}) {
  const sent = [];
  let ids = 0;
  const courier = new Courier({
    writerTab,
    send: (request) => onSend(request, courier, sent.push(request)),
    newId: () => `id${(ids += 1)}`,
    sleep: () => new Promise((resolve) => setImmediate(resolve)),
  });
  return { courier, sent };
}

test("with no GM logged in it says so and sends nothing", async () => {
  const { courier, sent } = setUp({ writerTab: () => undefined });
  expect((await courier.send(intent)).reason.key).toBe("refusal.noGM");
  expect(sent).toEqual([]);
});

test("after a lost reply it asks again under the same id, and a double click asks nothing more", async () => {
  const { courier, sent } = setUp({ onSend: ({ attempt }, self) => attempt === 2 && self.receive(reply, true) });
  expect(await Promise.all([courier.send(intent), courier.send({ ...intent })])).toEqual([reply.result, reply.result]);
  expect(sent.map(({ id }) => id)).toEqual(["id1", "id1", "id1"]);
});

test("a player's reply is no answer", async () => {
  const { courier } = setUp({ onSend: (_, self) => self.receive(reply, false) });
  expect((await courier.send(intent)).reason.key).toBe("refusal.noAnswer");
});

test("a card that has appeared is not asked for again", async () => {
  const { courier, sent } = setUp({ onSend: ({ id }, self) => self.cardAppeared(id) });
  expect(await courier.send({ do: "open" })).toEqual({ ok: true, made: ["id1"] });
  expect(sent).toHaveLength(1);
});
