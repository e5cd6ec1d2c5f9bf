from pathlib import Path

from tools.scenario_1462.build import build
from tools.scenario_1462.layout import lay_out

TARGET = Path(__file__).parents[2] / "app" / "scenarios" / "1462.json"

if __name__ == "__main__":
    TARGET.write_text(lay_out(build()) + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {TARGET} ({TARGET.stat().st_size // 1024} KB)")
