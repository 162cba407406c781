import Foundation
import Platform

/// Every compiler and linker flag, as `swiftc` and `clang` take them. A change here changes the cache's keys.
struct Recipe: Sendable {
  static let moduleName: String = "Exercise"
  static let hooksFolder: String = "Sources/InterleavingHooks"

  /// An executable's `main`. It is in C so that it is synchronous, and compiled only once.
  static let entrySource: String = """
    void interleaving_main(void);
    int main(void) { interleaving_main(); }

    """

  /// What an exercise may import. A sandboxed compiler cannot add to the module cache, so these are loaded ahead.
  static let importableModules: [String] = [
    "Foundation", "FoundationNetworking", "Dispatch", "Glibc", "Observation", "Synchronization", "RegexBuilder",
    "XCTest", "Testing", "Interleaving", "StandIns",
  ]

  let engine: Engine
  let toolchain: Toolchain

  // MARK: The libraries

  var hooksFlags: [String] {
    ["-c", "-O2", "-fPIC", "-fno-omit-frame-pointer", "-I", "\(Self.hooksFolder)/include"] + engineDefinition
  }

  var engineFlags: [String] {
    // The explorer's own accesses are not the test's, and its hooks call each other directly.
    let exploring = ["-enforce-exclusivity=unchecked", "-Xlinker", "-Bsymbolic-functions"]
    // With these, a test's compiler loads none of the modules that the engine imports for itself.
    let privacy = ["-enable-library-evolution", "-enable-upcoming-feature", "InternalImportsByDefault"]
    return libraryFlags + ["-O", "-num-threads", "4", "-package-name", "Awaitlings"] + privacy + engineDefinition
      + (engine == .exploring ? exploring : [])
  }

  /// The targets that are compiled as the one module `Interleaving`. That takes one run of the compiler, and lets it
  /// inline the model into the hooks.
  var engineTargets: [String] {
    Self.innerTargets.filter { engine == .exploring || $0 != "InterleavingEngine" } + ["Interleaving"]
  }

  static let innerTargets: [String] = ["InterleavingWire", "InterleavingModel", "InterleavingEngine"]
  /// Empty modules, for those targets' imports of each other to find.
  static let innerModuleMap: String = innerTargets.map { "module \($0) {}\n" }.joined()

  /// Links the explorer's own copy of the concurrency runtime, in which the runtime's calls to itself reach the hooks.
  /// It has the real one's name, and the search path gives it precedence.
  func runtimeFlags(wrapping wrapped: [String]) -> [String] {
    let (shared, archives) = ("\(toolchain.root)/lib/swift/linux", "\(toolchain.root)/lib/swift_static/linux")
    let name = Self.libraryName("swift_Concurrency")
    return ["-shared", "-fuse-ld=lld", "-o", name, "-Wl,-soname,\(name)", "\(shared)/\(Self.architecture)/swiftrt.o"]
      + ["-Wl,--whole-archive", "\(archives)/libswift_Concurrency.a", "-Wl,--no-whole-archive"]
      + [
        "-L", shared, "-Xlinker", "-rpath", "-Xlinker", shared, "-lswiftCore", "-lswiftGlibc", "-ldispatch", "-lstdc++",
      ]
      // Two threading helpers are in no shared library.
      + ["\(archives)/libswiftCore.a"]
      + wrapped.map { "-Wl,--wrap=\($0),--defsym=interleaving_real_\($0)=__real_\($0)" }
  }

  var standInFlags: [String] { libraryFlags + ["-Onone"] }

  var xctestFlags: [String] { libraryFlags + ["-O", "-package-name", "Awaitlings", "-enforce-exclusivity=unchecked"] }

  // MARK: An exercise

  var compileFlags: [String] {
    let common = languageFlags + ["-module-name", Self.moduleName, "-Onone", "-gline-tables-only"]
    guard engine == .exploring else { return common }
    return common + [Self.instrumentation] + Self.keepingHops
  }

  /// This reports each access to the engine's hooks. The sanitizer's runtime is never linked.
  static let instrumentation: String = "-sanitize=thread"
  /// The compiler's checks on its own work change no program, and take about a tenth of its time.
  static let unverified: [String] = ["-Xfrontend", "-sil-verify-none", "-Xfrontend", "-disable-llvm-verify"]
  /// Merging neighbouring hops would hide a suspension point.
  static let keepingHops: [String] = ["-Xllvm", "-sil-disable-pass=optimize-hop-to-executor"]

  /// Rounding a `Double` calls the C math library, which Linux does not link unless it is asked to.
  var linkFlags: [String] { platformLinkFlags + (HostSystem.isLinux ? ["-lm"] : []) }

  /// All the flags, for a cache key.
  var fingerprint: [String] {
    hooksFlags + engineFlags + standInFlags + compileFlags + linkFlags + [Self.entrySource, Self.innerModuleMap]
      + (engine == .exploring ? runtimeFlags(wrapping: ["NAME"]) : [])
  }

  // MARK: Parts

  static func libraryName(_ module: String) -> String { "lib\(module).\(HostSystem.isLinux ? "so" : "dylib")" }

  /// With no search path to go wrong, a library is found where it was linked from.
  static func outputFlags(module: String, in folder: URL) -> [String] {
    let library = "\(folder.path)/\(libraryName(module))"
    return ["-module-name", module, "-emit-module-path", "\(module).swiftmodule", "-o", library]
      + (HostSystem.isLinux ? [] : ["-Xlinker", "-install_name", "-Xlinker", library])
  }

  private var engineDefinition: [String] { engine == .exploring ? ["-D", "EXPLORING"] : [] }

  private var languageFlags: [String] {
    ["-swift-version", "6", "-parse-as-library", "-diagnostic-style", "llvm"] + testingSearchFlags
      // The explorer follows frame pointers to find the line of each step.
      + ["-Xcc", "-fno-omit-frame-pointer"] + Self.unverified
  }

  /// A library and its module, from one run of the compiler.
  private static let oneRun: [String] = ["-wmo", "-emit-library", "-emit-module", "-no-emit-module-separately-wmo"]

  private var libraryFlags: [String] { languageFlags + Self.oneRun + platformLinkFlags }

  private var platformLinkFlags: [String] {
    // Starting threads costs more than it saves on so little code.
    guard !HostSystem.isLinux else { return toolchain.has("ld.lld") ? ["-use-ld=lld", "-Xlinker", "--threads=1"] : [] }
    return (testingFrameworks.flatMap { ["-F", $0] } + testingLibraries.flatMap { ["-L", $0] })
      + (testingFrameworks + testingLibraries).flatMap { ["-Xlinker", "-rpath", "-Xlinker", $0] }
  }

  private static var architecture: String {
    #if arch(arm64)
      "aarch64"
    #else
      "x86_64"
    #endif
  }

  // MARK: Swift Testing on macOS, where SwiftPM adds these paths itself

  private var testingSearchFlags: [String] {
    guard !HostSystem.isLinux else { return [] }
    return testingFrameworks.flatMap { ["-F", $0] } + testingLibraries.flatMap { ["-I", $0] }
      + ["-plugin-path", "\(toolchain.root)/lib/swift/host/plugins/testing"]
      // The Command Line Tools lack the module that importing both Testing and Foundation would bring in.
      + ["-Xfrontend", "-disable-cross-import-overlays"]
  }

  var findsTesting: Bool {
    HostSystem.isLinux
      || !existing(
        testingFrameworks.map { "\($0)/Testing.framework" } + testingLibraries.map { "\($0)/Testing.swiftmodule" }
      ).isEmpty
  }

  /// Xcode keeps the framework with the platform, and the Command Line Tools keep it beside their `usr`.
  private var testingFrameworks: [String] {
    existing([
      toolchain.platformFolder.map { "\($0)/Developer/Library/Frameworks" },
      toolchain.platformFolder.map { "\($0)/Developer/Library/PrivateFrameworks" },
      "\(toolchain.root)/../Library/Developer/Frameworks",
    ])
  }

  /// A toolchain from swift.org has its own copy, as a plain library.
  private var testingLibraries: [String] {
    existing([
      "\(toolchain.root)/lib/swift/macosx/testing", toolchain.platformFolder.map { "\($0)/Developer/usr/lib" },
      "\(toolchain.root)/../Library/Developer/usr/lib",
    ])
  }

  private func existing(_ folders: [String?]) -> [String] {
    folders.compactMap { $0 }.filter { FileStamp(path: $0) != nil }
  }
}
