import Interleaving
import Testing

private struct FakeSocket: QuoteSocket {
  enum Event { case reply, close }

  /// The events that each of the socket's threads delivers.
  let threads: [[Event]]

  func request(_ symbol: String, onReply: @escaping @Sendable (Int) -> Void, onClose: @escaping @Sendable () -> Void) {
    for events in threads {
      Simulation.callBack("socket") {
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
  await settle()
  return outcome
}

@Test("a close after the reply is ignored", .everySchedule)
func survivesTheClose() async {
  let outcome = await askForAPrice([.reply, .close])
  #expect(outcome == "returned 1250", "The reply came first, so it decides the result.")
}

@Test("a close with no reply throws", .everySchedule)
func throwsWhenClosedFirst() async {
  let outcome = await askForAPrice([.close])
  #expect(outcome == "threw ConnectionClosed", "No reply is coming, and the caller has to be told.")
}

@Test("a reply after the close is ignored", .everySchedule)
func survivesALateReply() async {
  let outcome = await askForAPrice([.close, .reply])
  #expect(outcome == "threw ConnectionClosed", "The close came first, so it decides the result.")
}

@Test("a reply and a close at the same moment resume once", .everySchedule, .needsExplorer)
func survivesARace() async {
  let outcome = await askForAPrice([.reply], [.close])
  #expect(["returned 1250", "threw ConnectionClosed"].contains(outcome), "Either event may win.")
}
