// Removes the payload, and with it what the customer wanted to know.

import StandIns

enum Delivery {
  case onTime
  case delayed
}

struct Parcel {
  let number: String
  var delivery = Delivery.onTime

  var summary: String {
    switch delivery {
    case .onTime:
      "\(number): on time"
    case .delayed:
      "\(number): late"
    }
  }
}

actor Tracker {
  private(set) var parcel: Parcel

  init(number: String) {
    parcel = Parcel(number: number)
  }

  func reportDelay(days: Int, reason: String) {
    parcel.delivery = .delayed
  }
}

@MainActor func showParcel(from tracker: Tracker, on screen: Screen) async {
  let parcel = await tracker.parcel
  screen.display(parcel.summary)
}
