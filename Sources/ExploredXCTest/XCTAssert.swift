// The names are XCTest's.
// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// `XCTUnwrap` throws it, having recorded the failure.
struct UnwrappedNil: Error {}

/// `complaint` is nil when the assertion holds.
private func check(
  _ assertion: String, _ message: () -> String, _ place: (file: StaticString, line: UInt),
  complaint: () throws -> String?
) {
  var (text, isExpected): (String, Bool) = ("", true)
  do {
    guard let complaint = try complaint() else { return }
    text = complaint
  } catch {
    (text, isExpected) = ("threw \(error)", false)
  }
  let parts = ["\(assertion) failed", text, message()].filter { !$0.isEmpty }
  XCTestCase.current?.fail(parts.joined(separator: ": "), at: (place.file, Int(place.line)), expected: isExpected)
}

private func compare<T>(_ first: T, _ second: T, _ complaint: String, _ holds: (T, T) -> Bool) -> String? {
  holds(first, second) ? nil : "\(first) \(complaint) \(second)"
}

/// The smaller is taken from the greater, since an unsigned difference cannot be negative.
private func isClose<T: Numeric>(_ first: T, _ second: T, _ accuracy: T) -> Bool {
  first == second
    || (first.magnitude > second.magnitude ? first - second : second - first).magnitude <= accuracy.magnitude
}

public func XCTFail(_ message: String = "", file: StaticString = #filePath, line: UInt = #line) {
  XCTestCase.current?.fail(message.isEmpty ? "XCTFail was reached" : message, at: (file, Int(line)))
}

public func XCTAssert(
  _ expression: @autoclosure () throws -> Bool, _ message: @autoclosure () -> String = "",
  file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssert", message, (file, line)) { try expression() ? nil : "" }
}

public func XCTAssertTrue(
  _ expression: @autoclosure () throws -> Bool, _ message: @autoclosure () -> String = "",
  file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertTrue", message, (file, line)) { try expression() ? nil : "" }
}

public func XCTAssertFalse(
  _ expression: @autoclosure () throws -> Bool, _ message: @autoclosure () -> String = "",
  file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertFalse", message, (file, line)) { try expression() ? "" : nil }
}

public func XCTAssertNil(
  _ expression: @autoclosure () throws -> Any?, _ message: @autoclosure () -> String = "",
  file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNil", message, (file, line)) { try expression().map { "it was \($0)" } }
}

public func XCTAssertNotNil(
  _ expression: @autoclosure () throws -> Any?, _ message: @autoclosure () -> String = "",
  file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNotNil", message, (file, line)) { try expression() == nil ? "" : nil }
}

public func XCTAssertEqual<T: Equatable>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertEqual", message, (file, line)) { try compare(first(), second(), "is not equal to", ==) }
}

public func XCTAssertNotEqual<T: Equatable>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNotEqual", message, (file, line)) { try compare(first(), second(), "is equal to", !=) }
}

public func XCTAssertEqual<T: FloatingPoint>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T, accuracy: T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertEqual", message, (file, line)) {
    try compare(first(), second(), "is not within \(accuracy) of", { isClose($0, $1, accuracy) })
  }
}

public func XCTAssertNotEqual<T: FloatingPoint>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T, accuracy: T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNotEqual", message, (file, line)) {
    try compare(first(), second(), "is within \(accuracy) of", { !isClose($0, $1, accuracy) })
  }
}

public func XCTAssertEqual<T: Numeric>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T, accuracy: T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertEqual", message, (file, line)) {
    try compare(first(), second(), "is not within \(accuracy) of", { isClose($0, $1, accuracy) })
  }
}

public func XCTAssertNotEqual<T: Numeric>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T, accuracy: T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNotEqual", message, (file, line)) {
    try compare(first(), second(), "is within \(accuracy) of", { !isClose($0, $1, accuracy) })
  }
}

public func XCTAssertIdentical(
  _ first: @autoclosure () throws -> AnyObject?, _ second: @autoclosure () throws -> AnyObject?,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertIdentical", message, (file, line)) {
    try compare(first(), second(), "is not the same object as", ===)
  }
}

public func XCTAssertNotIdentical(
  _ first: @autoclosure () throws -> AnyObject?, _ second: @autoclosure () throws -> AnyObject?,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNotIdentical", message, (file, line)) { try compare(first(), second(), "is the same object as", !==) }
}

public func XCTAssertGreaterThan<T: Comparable>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertGreaterThan", message, (file, line)) { try compare(first(), second(), "is not greater than", >) }
}

public func XCTAssertGreaterThanOrEqual<T: Comparable>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertGreaterThanOrEqual", message, (file, line)) { try compare(first(), second(), "is less than", >=) }
}

public func XCTAssertLessThan<T: Comparable>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertLessThan", message, (file, line)) { try compare(first(), second(), "is not less than", <) }
}

public func XCTAssertLessThanOrEqual<T: Comparable>(
  _ first: @autoclosure () throws -> T, _ second: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertLessThanOrEqual", message, (file, line)) { try compare(first(), second(), "is greater than", <=) }
}

public func XCTUnwrap<T>(
  _ expression: @autoclosure () throws -> T?, _ message: @autoclosure () -> String = "", file: StaticString = #filePath,
  line: UInt = #line
) throws -> T {
  let result = Result(catching: expression)
  check("XCTUnwrap", message, (file, line)) { try result.get() == nil ? "it was nil" : nil }
  guard let value = try result.get() else { throw UnwrappedNil() }
  return value
}

public func XCTAssertThrowsError<T>(
  _ expression: @autoclosure () throws -> T, _ message: @autoclosure () -> String = "", file: StaticString = #filePath,
  line: UInt = #line, _ errorHandler: (_ error: any Error) throws -> Void = { _ in }
) rethrows {
  if let error = expectError(from: expression, message, (file, line)) { try errorHandler(error) }
}

public func XCTAssertThrowsError<T>(
  _ expression: @autoclosure () throws -> T, _ message: @autoclosure () -> String = "", file: StaticString = #filePath,
  line: UInt = #line, _ errorHandler: (_ error: any Error) -> Void = { _ in }
) {
  if let error = expectError(from: expression, message, (file, line)) { errorHandler(error) }
}

private func expectError<T>(from expression: () throws -> T, _ message: () -> String, _ place: (StaticString, UInt))
  -> (any Error)?
{
  if case .failure(let error) = Result(catching: expression) { return error }
  check("XCTAssertThrowsError", message, place) { "nothing was thrown" }
  return nil
}

public func XCTAssertNoThrow<T>(
  _ expression: @autoclosure () throws -> T, _ message: @autoclosure () -> String = "", file: StaticString = #filePath,
  line: UInt = #line
) {
  check("XCTAssertNoThrow", message, (file, line)) {
    _ = try expression()
    return nil
  }
}
