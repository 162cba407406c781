// Keeps the dictionary, and limits it to values that are safe to share.

import StandIns

enum Delivery {
  case onTime
  case delayed(details: [String: any Sendable])
}

struct Parcel {
  let number: String
  var delivery = Delivery.onTime

  var summary: String {
    switch delivery {
    case .onTime:
      "\(number): on time"
    case .delayed(let details):
      "\(number): \(details["days"] ?? 0) days late (\(details["reason"] ?? "unknown"))"
    }
  }
}

actor Tracker {
  private(set) var parcel: Parcel

  init(number: String) {
    parcel = Parcel(number: number)
  }

  func reportDelay(days: Int, reason: String) {
    parcel.delivery = .delayed(details: ["days": days, "reason": reason])
  }
}

@MainActor func showParcel(from tracker: Tracker, on screen: Screen) async {
  let parcel = await tracker.parcel
  screen.display(parcel.summary)
}
