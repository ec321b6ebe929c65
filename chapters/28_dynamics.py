# %% [markdown]
# # Complex eigenvalues and dynamics

# %%
print("Complex eigenvalues and dynamics")
