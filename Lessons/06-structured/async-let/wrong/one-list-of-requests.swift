// Two pages load at once on one loader. The second overwrites the list, so cancelling the first leaves its requests
// running.

import StandIns

struct ProductPage: Equatable {
  let seller: String
  let reviews: String
  let stock: String
}

final class ProductLoader {
  private let server: RemoteServer

  init(server: RemoteServer) {
    self.server = server
  }

  private var requests: [Task<String, any Error>] = []

  func loadPage(for product: String) async throws -> ProductPage {
    let reviews = Task { try await server.get("/reviews/\(product)") }
    let stock = Task { try await server.get("/stock/\(product)") }
    let seller = Task {
      let id = try await server.get("/listing/\(product)")
      return try await server.get("/seller/\(id)")
    }
    requests = [reviews, stock, seller]
    defer { cancelRequests() }
    return try await withTaskCancellationHandler {
      try await ProductPage(seller: seller.value, reviews: reviews.value, stock: stock.value)
    } onCancel: {
      Task { @MainActor in self.cancelRequests() }
    }
  }

  private func cancelRequests() {
    for request in requests { request.cancel() }
  }
}
