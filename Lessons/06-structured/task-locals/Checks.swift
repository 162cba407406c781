import Interleaving
import StandIns
import Testing

@Test("each receipt is logged under its own request", .everySchedule)
func tagsTheReceipt() async {
  let log = RequestLog()
  let mail = ["Ana": Gate(), "Ben": Gate()]
  let checkout = Checkout(log: log) { await mail[$0]?.wait() }
  for (id, customer) in [("r1", "Ana"), ("r2", "Ben")] {
    _ = WatchedCall { await checkout.handle(request: id, customer: customer) }
    await settle()
  }
  for customer in ["Ana", "Ben"] {
    mail[customer]?.open()
    await settle()
  }
  let receipts = await log.lines.filter { $0.split(separator: " ").contains("receipt") }
  #expect(
    receipts == ["[r1] receipt for Ana", "[r2] receipt for Ben"],
    "Two requests overlapped. Each receipt's task has to carry the id of its own request.")
}

@Test("code that the receipt calls sees the id too", .everySchedule)
func reachesTheMailer() async {
  let seen = Shared<[String]>([])
  let checkout = Checkout(log: RequestLog()) { _ in seen.change { $0.append(RequestContext.id) } }
  await checkout.handle(request: "r1", customer: "Ana")
  await settle()
  let idsInMailer = seen.value
  #expect(idsInMailer == ["r1"], "The mailer writes log lines too, and it gets the id only from its task.")
}

@Test("the response does not wait for the receipt", .everySchedule)
func respondsFirst() async {
  let mail = Gate()
  let checkout = Checkout(log: RequestLog()) { _ in await mail.wait() }
  let response = WatchedCall { await checkout.handle(request: "r1", customer: "Ana") }
  await settle()
  let state = response.state
  #expect(state == .returned, "The mail server is slow, and the response waited for it.")
  mail.open()
}
