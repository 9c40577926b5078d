import { apiUrl, type ContractCheck } from "../check.ts";

export const tourChecks: ContractCheck[] = [
  {
    id: "tourSteps",
    source: apiUrl("classes/foundry.nue.Tour"),
    async observe(fixtures) {
      const mark = document.body.appendChild(document.createElement("div"));
      mark.id = "holmes-probe-tour";
      mark.style.cssText = "position: fixed; inset: 40%";
      let completed = false;
      class ProbeTour extends foundry.nue.Tour {
        protected override async _preStep(): Promise<void> {
          await super._preStep();
          if (this.currentStep) this.currentStep.selector = `#${mark.id}`;
        }

        override async complete(): Promise<void> {
          await super.complete();
          completed = true;
        }
      }
      const words = { title: "HOLMES.Contracts.prop", content: "HOLMES.Contracts.prop" };
      const tour = new ProbeTour({
        namespace: "holmes",
        id: "probe",
        title: words.title,
        steps: [{ id: "one", ...words }],
      });
      fixtures.defer(async () => {
        mark.remove();
        if (foundry.nue.Tour.activeTour === tour) tour.exit();
        await tour.reset();
      });
      await tour.reset();
      await tour.start();
      const [pointed, running] = [tour.targetElement === mark, foundry.nue.Tour.tourInProgress];
      await tour.next();
      return { pointed, running, completed, ended: !foundry.nue.Tour.tourInProgress };
    },
    expected: { pointed: true, running: true, completed: true, ended: true },
  },
];
