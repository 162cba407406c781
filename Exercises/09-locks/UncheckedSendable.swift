// Download callbacks report their bytes to a data meter. They are synchronous, so it cannot be an actor.
// During the move to Swift 6, someone made its error go away. The totals now come out a little low.
// Goal: make the promise true. Both members must stay synchronous.

import Foundation

// TODO: Make this class as safe to share as it claims to be.
final class DataMeter: @unchecked Sendable {
  private var bytes = 0

  var total: Int {
    bytes
  }

  func add(_ count: Int) {
    bytes += count
  }
}
