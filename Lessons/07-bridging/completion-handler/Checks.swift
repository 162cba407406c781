import Interleaving
import Testing

private nonisolated struct OverQuota: Error {}

private nonisolated struct FakeGeocoder: Geocoder {
  func geocode(_ address: String, completion: @escaping @Sendable (Place?, (any Error)?) -> Void) {
    Simulation.callBack("geocode") {
      switch address {
      case "Quay Street": completion(Place(latitude: 53, longitude: -9), nil)
      case "Mill Lane": completion(Place(latitude: 52, longitude: 0), nil)
      default: completion(nil, OverQuota())
      }
    }
  }
}

@Test("a known address returns its place", .everySchedule)
func returnsThePlace() async {
  let book = AddressBook(geocoder: FakeGeocoder())
  let place = try? await book.locate("Quay Street")
  #expect(place == Place(latitude: 53, longitude: -9), "The SDK answers later, and `locate` has to be waiting for it.")
  let nextPlace = try? await book.locate("Mill Lane")
  #expect(nextPlace == Place(latitude: 52, longitude: 0), "Each call gets the answer to its own question.")
}

@Test("the SDK's error is thrown", .everySchedule)
func throwsTheError() async {
  var outcome = "returned a place"
  do {
    _ = try await AddressBook(geocoder: FakeGeocoder()).locate("Atlantis")
  } catch {
    outcome = "threw \(type(of: error))"
  }
  #expect(outcome == "threw OverQuota", "The caller needs the SDK's own error to know what went wrong.")
}
