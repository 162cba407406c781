import Foundation
import Testing

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

// These checks use the real URLSession, whose threads are not the explorer's to schedule. The stub is the session's
// only protocol, and the scheme is made up, so no request can reach a network.
private let session: URLSession = {
  let configuration = URLSessionConfiguration.ephemeral
  configuration.protocolClasses = [StubProtocol.self]
  return URLSession(configuration: configuration)
}()

/// Nil if the request fails.
private func load(_ path: String) async -> String? {
  guard let url = URL(string: "stub://shop\(path)"), let (data, _) = try? await session.data(from: url) else {
    return nil
  }
  return String(decoding: data, as: UTF8.self)
}

@Test("each request gets the current handler's reply")
func answersRequests() async {
  for word in ["first", "second"] {
    var reply: String?
    await StubProtocol.answering(with: { "\(word) \($0.url?.path ?? "")" }, during: { reply = await load("/cart") })
    #expect(
      reply == "\(word) /cart",
      "`startLoading` must find the handler that was set last. URLSession calls it on a thread, outside your task.")
  }
}

@Test("a request fails once the handler has gone")
func forgetsTheHandler() async {
  await StubProtocol.answering(with: { _ in "stale" }, during: {})
  let reply = await load("/cart")
  #expect(reply == nil, "A handler that is left behind answers the next test's requests.")
}

@Test("the handler answers for as long as the body runs")
func answersEveryRequest() async {
  var replies: [String?] = []
  await StubProtocol.answering(with: { _ in "ok" }, during: { replies = [await load("/cart"), await load("/pay")] })
  #expect(replies == ["ok", "ok"], "A request reads the handler, and leaves it there for the next.")
}

@Test("the handler goes even when the body throws")
func forgetsTheHandlerAfterAnError() async {
  try? await StubProtocol.answering(with: { _ in "stale" }, during: { throw CancellationError() })
  let reply = await load("/cart")
  #expect(reply == nil, "An error skips the lines after `try`. The handler must be removed on that way out too.")
}
