extension Judge {
  /// The same on any machine that would give the same verdicts, so it names no path.
  public func fingerprint() async throws -> String {
    "\(libraries.toolchain.version) \(libraries.sourceDigest) \(try await engine()) \(options.limits)"
  }
}
