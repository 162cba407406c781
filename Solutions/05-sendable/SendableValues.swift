// An enum whose payloads are Sendable is Sendable, and so is a struct that stores it. Neither needs to say so.

import StandIns

enum Delivery {
  case onTime
  // `Any` could have been a mutable object. An Int and a String cannot.
  case delayed(days: Int, reason: String)
}

struct Parcel {
  let number: String
  var delivery = Delivery.onTime

  var summary: String {
    switch delivery {
    case .onTime:
      "\(number): on time"
    case .delayed(let days, let reason):
      "\(number): \(days) days late (\(reason))"
    }
  }
}

actor Tracker {
  private(set) var parcel: Parcel

  init(number: String) {
    parcel = Parcel(number: number)
  }

  func reportDelay(days: Int, reason: String) {
    parcel.delivery = .delayed(days: days, reason: reason)
  }
}

@MainActor func showParcel(from tracker: Tracker, on screen: Screen) async {
  let parcel = await tracker.parcel
  screen.display(parcel.summary)
}
