// The listing fails while the reviews and stock are in flight, and they run on.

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

  func loadPage(for product: String) async throws -> ProductPage {
    let reviews = Task { try await server.get("/reviews/\(product)") }
    let stock = Task { try await server.get("/stock/\(product)") }
    return try await withTaskCancellationHandler {
      let id = try await server.get("/listing/\(product)")
      let seller = try await server.get("/seller/\(id)")
      return try await ProductPage(seller: seller, reviews: reviews.value, stock: stock.value)
    } onCancel: {
      reviews.cancel()
      stock.cancel()
    }
  }
}
