extension Handout {
  /// The zip to upload as a Gradescope autograder: the handout and the hidden checks, but still no solution.
  public func gradescopeBundle() throws -> [UInt8] {
    var workspace = files.filter { !$0.key.hasPrefix(".github/") }
    workspace["assignment.json"] = try assignment.encoded(withHiddenChecks: true)
    for file in assignment.problems.flatMap(\.hiddenChecks) { workspace[file.path] = file.bytes }
    var zip = ZipWriter()
    zip.add("setup.sh", Array(Self.setup.utf8), mode: 0o100755)
    zip.add("run_autograder", Array(Self.run.utf8), mode: 0o100755)
    for (path, bytes) in workspace.sorted(by: { $0.key < $1.key }) { zip.add("workspace/\(path)", bytes) }
    return zip.bytes
  }

  private static let preamble: String = """
    root="${AUTOGRADER_ROOT:-/autograder}"
    workspace="$root/source/workspace"
    export PATH="$PATH:$root/swift/usr/bin:$workspace/.build/debug"
    export HOME="${HOME:-/root}"

    # One answer at a time, with room left for the grader in a container of 768 MB.
    grade() {
      timeout "${AUTOGRADER_SECONDS:-570}" awaitlings grade "$1" --student submission --out "$2" \\
        --course "$workspace" --assignment "$workspace/assignment.json" --format gradescope --jobs 1 --memory 400
    }
    """

  private static let setup: String = """
    #!/usr/bin/env bash
    # Gradescope runs this once, to build the image. The base image must be Ubuntu 22.04 or 24.04.
    set -euo pipefail
    \(preamble)

    if ! command -v swiftc > /dev/null; then
      version=\(swiftVersion)
      release="$(. /etc/os-release && echo "$VERSION_ID")"
      [ "$(uname -m)" = aarch64 ] && release="$release-aarch64"
      export DEBIAN_FRONTEND=noninteractive
      apt-get update
      apt-get install -y --no-install-recommends binutils bubblewrap ca-certificates curl g++ git libc6-dev \\
        libcurl4-openssl-dev libedit2 libncurses-dev libsqlite3-0 libxml2-dev libz3-dev tzdata zlib1g-dev
      name="swift-$version-RELEASE"
      mkdir -p "$root/swift"
      curl -fsSL "https://download.swift.org/swift-$version-release/ubuntu${release/./}/$name/$name-ubuntu$release.tar.gz" |
        tar -xz --strip-components 1 -C "$root/swift"
    fi
    swift build --package-path "$workspace" --product awaitlings

    # Grading the starters builds the checking libraries now, and proves that the image works.
    AUTOGRADER_SECONDS=3600 grade "$workspace/Exercises" "$(mktemp -d)"

    """

  private static let run: String = """
    #!/usr/bin/env bash
    # Gradescope runs this for each submission.
    set -u
    \(preamble)

    # Written first, so that there are results even if the container is stopped.
    mkdir -p "$root/results"
    cat > "$root/results/results.json" << 'END'
    {
      "score": 0,
      "output": "The grader failed or ran out of time, so this is not your grade. Please tell your instructor.",
      "output_format": "text"
    }
    END

    out="$(mktemp -d)"
    grade "$root/submission" "$out"
    if [ -f "$out/results.json" ]; then cp "$out/results.json" "$root/results/results.json"; fi
    rm -rf "$out"

    """
}
