// A URLProtocol subclass answers an app's requests with canned replies, for previews and tests.
// Since the target adopted main-actor default isolation, none of its overrides compiles.
// Goal: make it compile, with a handler that is safe to read from URLSession's own threads.

import Foundation
import Synchronization

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

// TODO: Let URLSession use this class, and its handler, from any thread.
final class StubProtocol: URLProtocol {
  typealias Handler = @Sendable (URLRequest) -> String

  private static var handler: Handler? = nil

  /// Answers requests with `newHandler` while `body` runs. At other times they fail.
  static func answering(with newHandler: @escaping Handler, during body: () async throws -> Void) async rethrows {
    handler = newHandler
    defer { handler = nil }
    try await body()
  }

  override class func canInit(with request: URLRequest) -> Bool { true }

  override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }

  override func startLoading() {
    guard let handler = Self.handler, let url = request.url else {
      client?.urlProtocol(self, didFailWithError: URLError(.resourceUnavailable))
      return
    }
    let response = URLResponse(url: url, mimeType: "text/plain", expectedContentLength: -1, textEncodingName: nil)
    client?.urlProtocol(self, didReceive: response, cacheStoragePolicy: .notAllowed)
    client?.urlProtocol(self, didLoad: Data(handler(request).utf8))
    client?.urlProtocolDidFinishLoading(self)
  }

  override func stopLoading() {}
}
