import Interleaving
import StandIns
import Testing

private nonisolated struct OverQuota: Error {}

private nonisolated struct FakeGeocoder: Geocoder {
  func geocode(_ address: String, completion: @escaping @Sendable (Place?, (any Error)?) -> Void) {
    Simulation.callBack("wait for \(address)") {
      switch address {
      case "Quay Street": completion(Place(latitude: 53, longitude: -9), nil)
      case "Mill Lane": completion(Place(latitude: 52, longitude: 0), nil)
      default: completion(nil, OverQuota())
      }
    }
  }
}

/// Answers nothing until its gate is opened.
private nonisolated struct HeldGeocoder: Geocoder {
  let answers = Gate()

  func geocode(_ address: String, completion: @escaping @Sendable (Place?, (any Error)?) -> Void) {
    Task.detached {
      await answers.wait()
      FakeGeocoder().geocode(address, completion: completion)
    }
  }
}

@Test("a known address returns its place", .slowMachine)
func returnsThePlace() async {
  let book = AddressBook(geocoder: FakeGeocoder())
  let place = try? await book.locate("Quay Street")
  #expect(place == Place(latitude: 53, longitude: -9), "The SDK answers later, and `locate` has to be waiting for it.")
  let nextPlace = try? await book.locate("Mill Lane")
  #expect(nextPlace == Place(latitude: 52, longitude: 0), "Each call gets the answer to its own question.")
}

@Test("lookups that overlap each get their own place", .slowMachine)
func keepsLookupsApart() async {
  let geocoder = HeldGeocoder()
  let book = AddressBook(geocoder: geocoder)
  let quay = WatchedCall { @MainActor in try await book.locate("Quay Street").latitude }
  await quiesce()
  let mill = WatchedCall { @MainActor in try await book.locate("Mill Lane").latitude }
  await quiesce()
  geocoder.answers.open()
  await quiesce()
  let latitudes = [quay.value, mill.value]
  #expect(
    latitudes == [53, 52], "A second call began before the first had its answer. Each needs its own continuation.")
}

@Test("the SDK's error is thrown", .slowMachine)
func throwsTheError() async {
  var outcome = "returned a place"
  do {
    _ = try await AddressBook(geocoder: FakeGeocoder()).locate("Atlantis")
  } catch {
    outcome = "threw \(type(of: error))"
  }
  #expect(outcome == "threw OverQuota", "The caller needs the SDK's own error to know what went wrong.")
}

@Test("every lookup gets its own answer, whichever overlap or are cancelled", .slowMachine)
func survivesAnyLookups() async {
  await Scenario.check(size: 4) { scenario in
    let book = AddressBook(geocoder: FakeGeocoder())
    scenario.call("locate", .values("Quay Street", "Atlantis")) { address in
      do {
        let place = try await book.locate(address)
        #expect(address == "Quay Street" && place.latitude == 53, "Each call gets the answer to its own question.")
      } catch is OverQuota where address == "Atlantis" {}
    }
  }
}
