import Interleaving
import Testing

private struct FakeSocket: QuoteSocket {
  enum Event { case reply, close }

  /// The events that each of the socket's threads delivers.
  let threads: [[Event]]

  func request(_ symbol: String, onReply: @escaping @Sendable (Int) -> Void, onClose: @escaping @Sendable () -> Void) {
    for events in threads {
      Simulation.callBack("wait for the socket") {
        for event in events {
          if event == .reply { onReply(1250) } else { onClose() }
        }
      }
    }
  }
}

private func askForAPrice(_ threads: [FakeSocket.Event]...) async -> String {
  var outcome: String
  do {
    outcome = "returned \(try await price(of: "ACME", from: FakeSocket(threads: threads)))"
  } catch {
    outcome = "threw \(type(of: error))"
  }
  await quiesce()
  return outcome
}

@Test("a close after the reply is ignored", .slowMachine)
func survivesTheClose() async {
  let outcome = await askForAPrice([.reply, .close])
  #expect(outcome == "returned 1250", "The reply came first, so it decides the result.")
}

@Test("a close with no reply throws", .slowMachine)
func throwsWhenClosedFirst() async {
  let outcome = await askForAPrice([.close])
  #expect(outcome == "threw ConnectionClosed", "No reply is coming, and the caller has to be told.")
}

@Test("a reply after the close is ignored", .slowMachine)
func survivesALateReply() async {
  let outcome = await askForAPrice([.close, .reply])
  #expect(outcome == "threw ConnectionClosed", "The close came first, so it decides the result.")
}

@Test("a reply and a close at the same moment resume once", .slowMachine, .needsExplorer)
func survivesARace() async {
  let outcome = await askForAPrice([.reply], [.close])
  #expect(["returned 1250", "threw ConnectionClosed"].contains(outcome), "Either event may win.")
}

/// Calls its handlers before `request` returns, as a socket with a cached price or no connection does.
private struct EagerSocket: QuoteSocket {
  func request(_ symbol: String, onReply: @escaping @Sendable (Int) -> Void, onClose: @escaping @Sendable () -> Void) {
    for cents in Int(symbol).map({ [$0, 99] }) ?? [] { onReply(cents) }
    for _ in 1...2 { onClose() }
  }
}

@Test("events that come early, or twice, are handled the same", .slowMachine)
func survivesRepeatedEvents() async {
  var prices: [Int?] = []
  for symbol in ["0", "closed", "-1"] { prices.append(try? await price(of: symbol, from: EagerSocket())) }
  #expect(prices == [0, nil, -1], "The first event decides each call, whatever its price, and the rest are ignored.")
}

@Test("calls that overlap or are cancelled each resume once", .slowMachine)
func survivesAnyCalls() async {
  await Scenario.check(size: 4) { scenario in
    scenario.call("ask a socket that first", .values("replies", "closes")) { first in
      let socket = FakeSocket(threads: [first == "replies" ? [.reply, .close] : [.close, .reply]])
      do {
        let cents = try await price(of: "ACME", from: socket)
        #expect(cents == 1250 && first == "replies", "The close came first, so it decides the result.")
      } catch is ConnectionClosed where first == "closes" {}
    }
  }
}
