import { afterEach, expect, test, vi } from "vitest";
import { Queue } from "../../src/core/writer/queue.ts";
import { Repeats } from "../../src/core/writer/repeats.ts";
import { simulate } from "./simulate.ts";

afterEach(() => vi.restoreAllMocks());

test("in 2,000 faulty schedules no acknowledged move is lost, no effect lands twice and all clients agree", async () => {
  const { failures, faults, acknowledged } = await simulate(2000);
  expect(failures).toEqual([]);
  expect(acknowledged).toBeGreaterThan(20_000);
  expect(Object.keys(faults)).toHaveLength(12);
  for (const [fault, schedules] of Object.entries(faults)) expect(schedules, fault).toBeGreaterThan(100);
}, 600_000);

test("an item deleted just as a writer takes over is not made again", async () => {
  expect((await simulate(1, { first: 4377 })).failures).toEqual([]);
});

test("a card that was cleared while another tab took over is not opened again", async () => {
  expect((await simulate(1, { first: 54_400 })).failures).toEqual([]);
});

test("without the queue, acknowledged moves are lost", async () => {
  vi.spyOn(Queue.prototype, "add").mockImplementation((job) => job());
  expect((await simulate(100)).failures.join()).toMatch(/acknowledged click \d+ is lost/);
});

test("without request ids, moves are played twice", async () => {
  vi.spyOn(Repeats.prototype, "answerTo").mockReturnValue(undefined);
  vi.spyOn(Repeats.prototype, "isOn").mockReturnValue(false);
  expect((await simulate(100)).failures.join()).toMatch(/was played twice/);
});

test("without receipts, effects land twice", async () => {
  const tamper = (host) => ({ ...host, update: (uuid, system) => host.update(uuid, { ...system, receipt: 0 }) });
  expect((await simulate(100, { tamper })).failures.join()).toMatch(/landed 2 times/);
});
