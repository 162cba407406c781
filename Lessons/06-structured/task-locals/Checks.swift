import Interleaving
import StandIns
import Testing

@Test("each receipt is logged under its own request", .slowMachine)
func tagsTheReceipt() async {
  let log = RequestLog()
  let mail = ["Ana": Gate(), "Ben": Gate()]
  let checkout = Checkout(log: log) { await mail[$0]?.wait() }
  for (id, customer) in [("r1", "Ana"), ("r2", "Ben")] {
    _ = WatchedCall { await checkout.handle(request: id, customer: customer) }
    await quiesce()
  }
  for customer in ["Ana", "Ben"] {
    mail[customer]?.open()
    await quiesce()
  }
  let receipts = await log.lines.filter { $0.split(separator: " ").contains("receipt") }
  #expect(
    receipts == ["[r1] receipt for Ana", "[r2] receipt for Ben"],
    "Two requests overlapped. Each receipt's task has to carry the id of its own request.")
}

@Test("code that the receipt calls sees the id too", .slowMachine)
func reachesTheMailer() async {
  let seen = Shared<[String]>([])
  let checkout = Checkout(log: RequestLog()) { _ in seen.change { $0.append(RequestContext.id) } }
  await checkout.handle(request: "r1", customer: "Ana")
  await quiesce()
  let idsInMailer = seen.value
  #expect(idsInMailer == ["r1"], "The mailer writes log lines too, and it gets the id only from its task.")
}

@Test("the response does not wait for the receipt", .slowMachine)
func respondsFirst() async {
  let mail = Gate()
  let checkout = Checkout(log: RequestLog()) { _ in await mail.wait() }
  let response = WatchedCall { await checkout.handle(request: "r1", customer: "Ana") }
  await quiesce()
  let state = response.state
  #expect(state == .returned, "The mail server is slow, and the response waited for it.")
  mail.open()
}

@Test("every line has its own request's id, even for one customer", .slowMachine)
func tagsEveryLine() async {
  await Scenario.check(calls: 2, size: 4, callsAgain: false) { scenario in
    let (log, requests, mailed) = (RequestLog(), Shared(0), Shared<[String]>([]))
    let checkout = Checkout(log: log) { _ in
      guard (try? await Simulation.request("receipt")) != nil else { return }
      mailed.accumulate { $0.append(RequestContext.id) }
    }
    scenario.call("check out as Ana") {
      let number = requests.change { count in
        count += 1
        return count
      }
      await checkout.handle(request: "r\(number)", customer: "Ana")
      let lines = await Set(log.lines)
      #expect(
        lines.isSuperset(of: ["[r\(number)] charged Ana", "[r\(number)] responded"]), "Only the receipt may be late.")
    }
    scenario.invariant {
      let receiptsLogged = await log.lines.count { $0.hasSuffix("receipt for Ana") }
      #expect(Simulation.scene.waitingCallers == 0, "A response never waits for the mail.")
      #expect(receiptsLogged == mailed.value.count, "A receipt is logged once it has been sent.")
    }
    scenario.atRest {
      let (ids, lines) = ((0..<requests.value).map { "r\($0 + 1)" }.sorted(), await log.lines.sorted())
      let expected = ids.flatMap { ["[\($0)] charged Ana", "[\($0)] receipt for Ana", "[\($0)] responded"] }
      #expect(mailed.value.sorted() == ids, "Each request that was charged gets a receipt, under its own id.")
      #expect(lines == expected.sorted(), "Each request writes its three lines, under its own id.")
    }
  }
}

@Test("a rush of requests loses no receipt")
func keepsABacklog() async {
  let (mail, sent) = (Gate(), Shared(0))
  let checkout = Checkout(log: RequestLog()) { _ in
    await mail.wait()
    sent.change { $0 += 1 }
  }
  let requests = Task {
    for number in 1...1100 { await checkout.handle(request: "r\(number)", customer: "Ana") }
  }
  await settle()
  mail.open()
  await requests.value
  let receiptsLost = await BacklogProbe.shortfall(of: 1100) { sent.value }
  #expect(receiptsLost == 0, "1,100 requests came while the mail was down. A buffer with a limit drops some.")
}
