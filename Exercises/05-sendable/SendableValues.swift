// A parcel tracker keeps its state in an actor, and the main actor asks it for a parcel to show.
// That worked until someone added a "delayed" case, with its details in a loose dictionary.
// Goal: a parcel can cross to the main actor again, and a delay still shows its reason and length.

import StandIns

// TODO: Make every part of a parcel safe to share.
enum Delivery {
  case onTime
  case delayed(details: [String: Any])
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
