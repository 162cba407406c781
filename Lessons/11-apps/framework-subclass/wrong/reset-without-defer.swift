// Removes the handler on the line after the body, which an error skips.

import Foundation
import Synchronization

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

nonisolated final class StubProtocol: URLProtocol {
  typealias Handler = @Sendable (URLRequest) -> String

  private static let handler: Mutex<Handler?> = Mutex(nil)

  /// Answers requests with `newHandler` while `body` runs. At other times they fail.
  static func answering(with newHandler: @escaping Handler, during body: () async throws -> Void) async rethrows {
    handler.withLock { $0 = newHandler }
    try await body()
    handler.withLock { $0 = nil }
  }

  override class func canInit(with request: URLRequest) -> Bool { true }

  override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }

  override func startLoading() {
    guard let handler = Self.handler.withLock({ $0 }), let url = request.url else {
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
